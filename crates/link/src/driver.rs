//! The task behind a link. A signaller finds the friend, and the calls carry the game.

use std::{
    future::poll_fn,
    task::{Context, Poll},
    time::Duration,
};

use futures::FutureExt;
use futures_timer::Delay;

use crate::{Config, Failure, Status, calls::Calls, signaller::Signaller, state::Shared};

/// How often timeouts are looked at while something is being tried. At rest, each heartbeat.
const BUSY_TICK: Duration = Duration::from_millis(200);

/// After the last word: when the server is told, and when the task ends. The other end may not yet
/// know that we have it.
const TELL_SERVER_AFTER: Duration = Duration::from_secs(1);
const LINGER: Duration = Duration::from_secs(3);

struct Driver {
    shared: Shared,
    config: Config,
    now: Duration,
    signaller: Box<dyn Signaller>,
    calls: Calls,
    /// Since when nothing is left to say, and since when the link is not held.
    done_since: Option<Duration>,
    dropped_since: Option<Duration>,
    timer: Option<(Duration, Delay)>,
}

/// Runs until the link is dropped or the last word is said.
pub(crate) async fn run(shared: Shared, config: Config, signaller: Box<dyn Signaller>) {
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
        let nudged = std::mem::take(&mut state.nudged);
        let (ends, is_dropped) = (state.end.ends(), state.dropped);
        drop(state);
        if ends.is_done() {
            self.done_since.get_or_insert(self.now);
        }
        if is_dropped {
            self.dropped_since.get_or_insert(self.now);
        }
        let has_lingered = |since: Option<Duration>| since.is_some_and(|it| self.now > it + LINGER);
        if is_dropped && ends.left.is_none()
            || has_lingered(self.done_since)
            || has_lingered(self.dropped_since)
        {
            return Poll::Ready(());
        }
        if let Some((due, _)) = self.timer.take_if(|(due, _)| self.now > *due + BUSY_TICK) {
            // A long frame or a suspended app is not the server's fault.
            self.signaller.excuse(self.now - due);
        }
        if nudged {
            self.signaller.nudge(self.now);
            self.calls.retry_now();
            self.shared.lock().end.channel().hurry();
        }
        if (self.done_since).is_some_and(|done| self.now > done + TELL_SERVER_AFTER) {
            self.signaller.leave();
        }

        // Whatever is started or sent here wakes the task again, or is polled further down.
        self.signaller.poll(cx, &mut self.calls, self.now);
        self.calls.poll(cx, self.now);
        for parcel in self.calls.outbox.drain(..) {
            self.signaller.post(parcel);
        }

        let mut state = self.shared.lock();
        let has_news = state.has_news() && !state.dropped;
        let (status, deadline) = (state.status(), state.end.channel().deadline(self.now));
        drop(state);
        if has_news {
            (self.config.wake)();
        }
        self.sleep(cx, status, deadline);
        Poll::Pending
    }

    fn sleep(&mut self, cx: &mut Context, status: Status, deadline: Duration) {
        let deadline = match status {
            Status::Playing | Status::WaitingForGuest | Status::WaitingForHost => deadline,
            Status::Failed(Failure::UnknownRoom) | Status::Left | Status::FriendLeft => deadline,
            Status::Failed(failure) if !failure.may_pass() => deadline,
            _ => deadline.min(self.now + BUSY_TICK),
        };
        let (_, delay) = match &mut self.timer {
            Some(timer) if timer.0 <= deadline => timer,
            timer => {
                // Browsers round a delay down to whole milliseconds.
                let wait = deadline.saturating_sub(self.now) + Duration::from_millis(1);
                timer.insert((deadline, Delay::new(wait)))
            }
        };
        if delay.poll_unpin(cx).is_ready() {
            self.timer = None;
            cx.waker().wake_by_ref();
        }
    }
}
