//! What one screen shows, and the stream of events that keeps a browser up to date with it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::response::sse::{Event, Sse};
use futures_util::{Stream, stream};
use tokio::sync::watch;

/// How often an idle stream says that it is alive, so that a page can tell when it is not.
const HEARTBEAT: Duration = Duration::from_secs(10);
/// How far a countdown may be out before it is sent again.
const DRIFT: Duration = Duration::from_millis(250);

#[derive(Debug, Default)]
pub(super) struct Frame {
    pub html: String,
    /// When its countdown runs out.
    pub ends: Option<Instant>,
}

impl Frame {
    pub fn milliseconds_left(&self) -> Option<u128> {
        self.ends.map(|ends| ends.saturating_duration_since(Instant::now()).as_millis())
    }
}

/// Holds only the latest frame, so a slow browser skips frames and nothing piles up for it.
#[derive(Default)]
pub(super) struct Feed(watch::Sender<Option<Arc<Frame>>>);

impl Feed {
    /// Sends a frame on, unless it looks like the last.
    pub fn show(&self, frame: Frame) {
        let is_same = |last: &Arc<Frame>| {
            let drift = last.ends.zip(frame.ends).map(|(a, b)| a.max(b) - a.min(b));
            last.html == frame.html && drift.is_none_or(|drift| drift < DRIFT)
        };
        if !self.0.borrow().as_ref().is_some_and(is_same) {
            self.0.send_replace(Some(Arc::new(frame)));
        }
    }

    /// Tells browsers that there is nothing more for them.
    pub fn close(&self) {
        self.0.send_replace(None);
    }

    pub fn latest(&self) -> Arc<Frame> {
        self.0.borrow().clone().unwrap_or_default()
    }

    pub fn is_watched(&self) -> bool {
        self.0.receiver_count() > 0
    }

    /// The present frame, then each new one. An event's first line is the time left, if it is timed.
    pub fn events(&self) -> Sse<impl Stream<Item = Result<Event, Infallible>> + use<>> {
        let mut frames = self.0.subscribe();
        frames.mark_changed();
        Sse::new(stream::unfold(frames, async |mut frames| {
            let event = match tokio::time::timeout(HEARTBEAT, frames.changed()).await {
                Ok(Ok(())) => frames.borrow_and_update().as_deref().map_or_else(gone, view),
                Ok(Err(_)) => return None,
                Err(_) => Event::default().event("beat").data("."),
            };
            Some((Ok(event), frames))
        }))
    }
}

fn view(frame: &Frame) -> Event {
    let left = frame.milliseconds_left().map_or("-".into(), |left| left.to_string());
    Event::default().data(format!("{left}\n{}", frame.html))
}

fn gone() -> Event {
    Event::default().event("gone").data(".")
}
