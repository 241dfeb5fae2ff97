//! A progress bar on standard error, for work that may keep someone at a terminal waiting.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner than this shows no bar at all.
const PATIENCE: Duration = Duration::from_millis(200);

/// A bar that clears itself when dropped. Threads may share one.
pub(crate) struct Progress(Option<(ProgressBar, Instant)>);

impl Progress {
    /// A bar towards `total`, or nothing at all unless `shown`.
    pub fn new(shown: bool, label: &str, total: u64) -> Self {
        Self(shown.then(|| {
            let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent:>3}% {eta}")
                .map_or_else(|_| ProgressStyle::default_bar(), |style| style.progress_chars("=> "));
            let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
            let label = crate::base::harmless::harmless(label).into_owned();
            (bar.with_style(style).with_message(label), Instant::now())
        }))
    }

    pub fn advance(&self, amount: u64) {
        if let Some((bar, started)) = &self.0 {
            if bar.is_hidden() && started.elapsed() > PATIENCE {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(amount);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((bar, _)) = &self.0 {
            bar.finish_and_clear();
        }
    }
}
