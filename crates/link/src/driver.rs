//! The task behind a link. A signaller finds the friend, and the calls carry the game.

use std::{
    future::poll_fn,
    task::{Context, Poll},
    time::Duration,
};

use futures::FutureExt;
use futures_timer::Delay;

use crate::{Config, Failure, Status, calls::Calls, signaller::Signaller, state::SharedState};

/// How often timeouts are looked at while something is being tried. At rest, each heartbeat.
const BUSY_TICK: Duration = Duration::from_millis(200);

/// After the channel has closed: when the server is told, and when the task ends. The other end may not yet
/// know that we have it.
const TELL_SERVER_AFTER: Duration = Duration::from_secs(1);
const LINGER: Duration = Duration::from_secs(3);

struct Driver {
    shared: SharedState,
    config: Config,
    now: Duration,
    signaller: Box<dyn Signaller>,
    calls: Calls,
    /// Since when nothing is left to say, and since when the link is not held.
    done_since: Option<Duration>,
    dropped_since: Option<Duration>,
    timer: Option<Timer>,
}

struct Timer {
    due: Duration,
    delay: Delay,
}

/// Runs until the link is dropped or its channel has closed.
pub(crate) async fn run(shared: SharedState, config: Config, signaller: Box<dyn Signaller>) {
    let mut driver = Driver {
        calls: Calls::new(shared.clone()),
        shared,
        config,
        now: Duration::ZERO,
        signaller,
        done_since: None,
        dropped_since: None,
        timer: None,
    };
    poll_fn(|cx| driver.poll(cx)).await;
}

impl Driver {
    fn poll(&mut self, cx: &mut Context) -> Poll<()> {
        let mut state = self.shared.lock();
        state.waker.clone_from(cx.waker());
        self.now = state.now();
        let wants_retry = std::mem::take(&mut state.wants_retry);
        let ends = state.endpoint.ends();
        let is_dropped = state.dropped;
        drop(state);
        if ends.is_done() {
            self.done_since.get_or_insert(self.now);
        }
        if is_dropped {
            self.dropped_since.get_or_insert(self.now);
        }
        let has_lingered =
            |since: Option<Duration>| since.is_some_and(|since| self.now > since + LINGER);
        if is_dropped && ends.left.is_none()
            || has_lingered(self.done_since)
            || has_lingered(self.dropped_since)
        {
            return Poll::Ready(());
        }
        if let Some(timer) = self.timer.take_if(|timer| self.now > timer.due + BUSY_TICK) {
            // A long frame or a suspended app is not the server's fault.
            self.signaller.extend_timeouts(self.now - timer.due);
        }
        if wants_retry {
            self.signaller.retry(self.now);
            self.calls.retry_now();
            self.shared.lock().endpoint.channel().send_now();
        }
        if let Some(done) = self.done_since
            && self.now > done + TELL_SERVER_AFTER
        {
            self.signaller.leave();
        }

        // Whatever is started or sent here wakes the task again, or is polled further down.
        self.signaller.poll(cx, &mut self.calls, self.now);
        self.calls.poll(cx, self.now);
        for data in self.calls.outbox.drain(..) {
            self.signaller.send_signal(data);
        }

        let mut state = self.shared.lock();
        let has_changed = state.has_changed() && !state.dropped;
        let status = state.status();
        let deadline = state.endpoint.channel().deadline(self.now);
        drop(state);
        if has_changed {
            (self.config.wake)();
        }
        self.sleep(cx, status, deadline);
        Poll::Pending
    }

    fn sleep(&mut self, cx: &mut Context, status: Status, deadline: Duration) {
        let deadline = match status {
            Status::Playing | Status::WaitingForGuest | Status::WaitingForHost => deadline,
            Status::Failed(Failure::UnknownRoom) | Status::Left | Status::FriendLeft => deadline,
            Status::Failed(failure) if !failure.is_transient() => deadline,
            _ => deadline.min(self.now + BUSY_TICK),
        };
        let timer = match &mut self.timer {
            Some(timer) if timer.due <= deadline => timer,
            timer => {
                // Browsers round a delay down to whole milliseconds.
                let wait = deadline.saturating_sub(self.now) + Duration::from_millis(1);
                timer.insert(Timer {
                    due: deadline,
                    delay: Delay::new(wait),
                })
            }
        };
        if timer.delay.poll_unpin(cx).is_ready() {
            self.timer = None;
            cx.waker().wake_by_ref();
        }
    }
}
