//! The parts of a live page that have changed. Each is an element, which replaces the one with its id.

use std::hash::{DefaultHasher, Hasher};

use askama::Template;

/// Room for what a move changes.
const USUAL_BYTES: usize = 2048;

pub struct Patch<'a> {
    pub html: String,
    /// Of each part, in the order in which they were added. Keep them for the next patch.
    pub hashes: Vec<u64>,
    old_hashes: &'a [u64],
}

impl Patch<'_> {
    pub fn since(old_hashes: &[u64]) -> Patch<'_> {
        Patch {
            html: String::with_capacity(USUAL_BYTES),
            hashes: Vec::with_capacity(old_hashes.len()),
            old_hashes,
        }
    }

    pub fn add_if_changed(&mut self, part: impl Template) -> askama::Result<()> {
        let start = self.html.len();
        part.render_into(&mut self.html)?;
        let mut hasher = DefaultHasher::new();
        hasher.write(&self.html.as_bytes()[start..]);
        let hash = hasher.finish();
        if self.old_hashes.get(self.hashes.len()) == Some(&hash) {
            self.html.truncate(start);
        }
        self.hashes.push(hash);
        Ok(())
    }
}
