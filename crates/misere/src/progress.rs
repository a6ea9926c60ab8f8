//! Progress bars. They go to standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressStyle};

const STEPS: u64 = 10_000;

/// A bar over `length` steps, or a counter if that is not known.
pub fn bar(label: String, length: Option<u64>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "{msg} {wide_bar} {percent}% {eta}"),
        None => (ProgressBar::no_length(), "{msg} {spinner} {elapsed}"),
    };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_message(label)
}

/// Shows a bar while `work` runs and reports the share that it has done.
pub fn of_shares<T>(label: String, work: impl FnOnce(&(dyn Fn(f64) + Sync)) -> T) -> T {
    let bar = bar(label, Some(STEPS));
    let done = work(&|share| {
        let step = (share * STEPS as f64) as u64;
        if step > bar.position() {
            bar.set_position(step);
        }
    });
    bar.finish_and_clear();
    done
}
