//! The sweep over a whole game, on one set of each symmetry class.

use std::sync::atomic::{AtomicU64, Ordering};

use misere_rules::{Cells, Player, Position, Rules};
use rayon::prelude::*;

use super::format::{self, Chapter};
use super::layer::{self, Layer, Packing};
use super::{colourings, depth};
use crate::score::Score;
use crate::sweep::array::{Block, Endings, blocks, index_of};
use crate::sweep::{Child, Kernel, Memory};
use crate::symmetry::Symmetry;

/// Solves a rule set from the full board back to the empty one, on all cores, and gives its book:
/// the same bytes every time. `None` if the rule set needs no book.
///
/// On 5×5 without gravity it takes minutes and 9 GB. `progress` hears the share done, from 0 to 1.
pub fn generate(rules: Rules, progress: impl Fn(f64) + Sync) -> Option<Vec<u8>> {
    let (depth, classes, kernel) = (depth(rules)?, layer::classes(rules), Kernel::best());
    let total: u64 =
        classes.iter().zip(0..).map(|(sets, marks)| (sets.len() as u64) << marks).sum();
    let (done, mut chapters) = (AtomicU64::new(0), Vec::new());

    let mut next = Layer::new(Packing::new(rules, 0), &[]);
    for (marks, sets) in classes.iter().enumerate().rev() {
        let mut layer = Layer::new(Packing::new(rules, marks), sets);
        let (packing, colourings) = (layer.packing, &colourings(rules, marks));
        let endings = Endings::new(Position::new(rules), marks);
        let step = Step { rules, kernel, next: &next, colourings };
        layer.entries().for_each_init(Memory::default, |memory, (&set, packed)| {
            kernel.run(
                #[inline(always)]
                || {
                    let scores = step.best_moves(set, memory);
                    endings.finish(scores, set);
                    packing.pack(scores.as_flattened_mut(), colourings, packed);
                },
            );
            progress(
                (done.fetch_add(1 << marks, Ordering::Relaxed) + (1 << marks)) as f64
                    / total as f64,
            );
        });
        if marks <= depth {
            chapters.extend(Chapter::split(sets, &layer.scores(colourings)));
        }
        next = layer;
    }
    Some(format::write(chapters))
}

/// From one layer to the one before it.
struct Step<'a> {
    rules: Rules,
    kernel: Kernel,
    next: &'a Layer<'a>,
    colourings: &'a [u32],
}

impl Step<'_> {
    /// A child is stored as some symmetry's image of it, so its fold is an array of that image of
    /// `set`. Turning an array back is slow, so the folds of each symmetry are first combined.
    #[inline(always)]
    fn best_moves<'m>(&self, set: Cells, memory: &'m mut Memory) -> &'m mut [Block] {
        let (rules, length) = (self.rules, blocks(set.len()));
        let (scores, rest) = memory.reserve(5 * length).split_at_mut(length);
        let (turned, rest) = rest.split_at_mut(length);
        let (folded, child) = rest.split_at_mut(length);
        let child = &mut child[..blocks(set.len() + 1)];
        let marks = rules.marks_of(Player::to_move(set.len()));
        let open = rules.open_cells(set).iter();
        let children: Vec<_> = open.map(|cell| Symmetry::least(rules, set.with(cell))).collect();

        for (number, symmetry) in Symmetry::all(rules).iter().enumerate() {
            let mut images = children.iter().filter(|child| child.1 == number).peekable();
            if number > 0 && images.peek().is_none() {
                continue;
            }
            let best = if number == 0 { &mut *scores } else { &mut *turned }.as_flattened_mut();
            best.fill(Score::MIN);
            for &(image, _) in images {
                self.next.unpack(image, child.as_flattened_mut());
                let bit = index_of(image, image - symmetry.of(set)).trailing_zeros();
                self.kernel.fold(folded, &[Child { scores: child, bit }], marks);
                for (best, &score) in best.iter_mut().zip(folded.as_flattened()) {
                    *best = score.max(*best);
                }
            }
            if number > 0 {
                self.turn_back(set, symmetry, turned.as_flattened(), scores.as_flattened_mut());
            }
        }
        scores
    }

    /// Raises `scores` to those of the same colourings of the set's image.
    fn turn_back(&self, set: Cells, symmetry: &Symmetry, turned: &[Score], scores: &mut [Score]) {
        // A symmetry moves an index's bits about. Two tables do so for its low and high ones.
        let image = symmetry.of(set);
        let (mut low, mut high) = (vec![0], vec![0]);
        for (bit, cell) in set.iter().enumerate() {
            let moved = index_of(image, symmetry.of(Cells::NONE.with(cell))) as u32;
            let table = if bit < 8 { &mut low } else { &mut high };
            let known = table.len();
            table.extend_from_within(..);
            table[known..].iter_mut().for_each(|index| *index |= moved);
        }
        low.resize(256, 0);
        for &index in self.colourings {
            let index = index as usize;
            let other = turned[(low[index % 256] | high[index / 256]) as usize];
            scores[index] = scores[index].max(other);
        }
    }
}
