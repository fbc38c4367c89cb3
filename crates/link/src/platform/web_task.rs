use std::{cell::Cell, rc::Rc, sync::mpsc::Receiver, task::Context, time::Duration};

use futures::{
    FutureExt,
    future::{Fuse, FusedFuture},
};
use js_sys::{Array, Function, Object, Promise, Proxy, Reflect, global};
use matchbox_socket::MessageLoopFuture;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{Event, RtcPeerConnection};

/// How long matchbox may wait for candidates before it sends a description. Later ones follow it.
const GATHER_FOR: Duration = Duration::from_millis(1500);

/// The methods whose rejection matchbox turns into a panic.
const FALLIBLE: [&str; 5] = [
    "addIceCandidate",
    "createAnswer",
    "createOffer",
    "setLocalDescription",
    "setRemoteDescription",
];

type Method = Closure<dyn FnMut(JsValue) -> Promise>;

/// matchbox's task, which runs as it is polled.
pub(crate) struct MatchboxTask {
    // Dropped first, so that nothing calls into the task afterwards.
    guard: ConnectionGuard,
    future: Fuse<MessageLoopFuture>,
}

impl MatchboxTask {
    pub(crate) fn start(task: MessageLoopFuture, _creating: Receiver<()>) -> Self {
        Self {
            guard: ConnectionGuard::default(),
            future: task.fuse(),
        }
    }

    /// Runs the task, which is `age` old, as far as it can go.
    pub(crate) fn has_ended(&mut self, cx: &mut Context, age: Duration) -> bool {
        let Self { guard, future } = self;
        future.is_terminated() || guard.around(age, || future.poll_unpin(cx)).is_ready()
    }
}

/// A hold on the `RTCPeerConnection` that matchbox makes and keeps to itself.
///
/// A panic ends the whole page, and matchbox panics when the browser rejects a step or a channel
/// opens late. It also never closes a connection, and waits half a minute for a silent STUN server.
#[derive(Default)]
struct ConnectionGuard {
    held: Option<(RtcPeerConnection, Vec<Method>)>,
    has_ended_gathering: bool,
}

impl ConnectionGuard {
    /// Polls matchbox's task, which is `age` old, and catches the connection if it makes one.
    fn around<T>(&mut self, age: Duration, poll: impl FnOnce() -> T) -> T {
        if let Some((connection, _)) = &self.held {
            if age > GATHER_FOR && !std::mem::replace(&mut self.has_ended_gathering, true) {
                end_gathering(connection).ok();
            }
            return poll();
        }
        let name = JsValue::from("RTCPeerConnection");
        let class = Reflect::get(&global(), &name).unwrap_or_default();
        let caught = Rc::new(Cell::new(None));
        let catch = Rc::clone(&caught);
        let construct = Closure::<dyn FnMut(Function, Array) -> Result<JsValue, JsValue>>::new(
            move |class: Function, arguments: Array| {
                let connection = Reflect::construct(&class, &arguments)?;
                let methods = FALLIBLE.iter().map(|name| soften(&connection, name));
                let methods = methods.collect::<Result<_, _>>()?;
                catch.set(Some((connection.clone().unchecked_into(), methods)));
                Ok(connection)
            },
        );
        let traps = Object::new();
        Reflect::set(&traps, &"construct".into(), construct.as_ref()).ok();
        Reflect::set(&global(), &name, &Proxy::new(&class, &traps)).ok();
        let polled = poll();
        Reflect::set(&global(), &name, &class).ok();
        self.held = caught.take();
        polled
    }
}

/// Makes a method pass over a bad candidate, and stall on any other failure until the call times out.
fn soften(connection: &JsValue, name: &'static str) -> Result<Method, JsValue> {
    let original: Function = Reflect::get(connection, &name.into())?.dyn_into()?;
    let this = connection.clone();
    let method = Method::new(move |argument: JsValue| {
        let called = original.call1(&this, &argument);
        future_to_promise(async move {
            let outcome = async { JsFuture::from(Promise::resolve(&called?)).await };
            match outcome.await {
                Err(_) if name == "addIceCandidate" => Ok(JsValue::UNDEFINED),
                Err(_) => Ok(Promise::new(&mut |_, _| {}).into()),
                done => done,
            }
        })
    });
    Reflect::set(connection, &name.into(), method.as_ref())?;
    Ok(method)
}

fn end_gathering(connection: &RtcPeerConnection) -> Result<bool, JsValue> {
    let property = Object::new();
    Reflect::set(&property, &"value".into(), &"complete".into())?;
    let object: &Object = connection.as_ref();
    Reflect::define_property(object, &"iceGatheringState".into(), &property)?;
    connection.dispatch_event(&Event::new("icegatheringstatechange")?)
}

impl Drop for ConnectionGuard {
    fn drop(&mut self) {
        if let Some((connection, _)) = &self.held {
            connection.set_onicecandidate(None);
            connection.set_onicegatheringstatechange(None);
            connection.set_oniceconnectionstatechange(None);
            connection.close();
        }
    }
}
