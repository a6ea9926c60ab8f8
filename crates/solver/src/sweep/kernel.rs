//! The fold, where nearly all the time goes, and the choice of instructions for it.

use misere_rules::Mark;

use super::array::{Block, LANES, LOW_BITS};
#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
use crate::score::Score;

/// The array of a set with one more cell, and that cell's bit in its indexes.
pub struct Child<'a> {
    pub scores: &'a [Block],
    pub bit: u32,
}

#[derive(Clone, Copy)]
pub struct Kernel {
    #[cfg(target_arch = "x86_64")]
    avx2: Option<Avx2>,
}

impl Kernel {
    pub const PORTABLE: Kernel = Kernel {
        #[cfg(target_arch = "x86_64")]
        avx2: None,
    };

    pub fn best() -> Kernel {
        Kernel {
            #[cfg(target_arch = "x86_64")]
            avx2: Avx2::detect(),
        }
    }

    /// Runs plain code, which the compiler may vectorise for this kernel if it is inlined.
    #[inline(always)]
    pub fn run(self, work: impl FnOnce()) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.run(work);
        }
        work();
    }

    /// Gives each colouring the score of its best move, among those that place any of `marks` on a
    /// child's cell. `children` must come in the order of their bits.
    #[inline(always)]
    pub fn fold(self, scores: &mut [Block], children: &[Child], marks: &[Mark]) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.fold(scores, children, marks);
        }
        fold_with(scores, children, marks, unzip, |_| {});
    }
}

/// Of the scores in two blocks, those whose index has `bit` clear, and those that have it set.
#[inline(always)]
fn unzip(pair: &[Block; 2], bit: u32) -> [Block; 2] {
    #[inline(always)]
    fn by_runs<const RUN: usize>(pair: &[Block; 2]) -> [Block; 2] {
        let [mut clear, mut set] = [[0; LANES]; 2];
        let runs = pair.as_flattened().as_chunks::<RUN>().0.as_chunks().0;
        let targets = clear.as_chunks_mut().0.iter_mut().zip(set.as_chunks_mut().0);
        for ((clear, set), &[first, second]) in targets.zip(runs) {
            (*clear, *set) = (first, second);
        }
        [clear, set]
    }
    match bit {
        0 => by_runs::<1>(pair),
        1 => by_runs::<2>(pair),
        2 => by_runs::<4>(pair),
        3 => by_runs::<8>(pair),
        4 => by_runs::<16>(pair),
        5 => by_runs::<32>(pair),
        _ => by_runs::<64>(pair),
    }
}

/// The fold, given a processor's way to [`unzip`] and to `foresee` the reads that follow a block.
#[inline(always)]
pub fn fold_with(
    scores: &mut [Block],
    children: &[Child],
    marks: &[Mark],
    unzip: impl Fn(&[Block; 2], u32) -> [Block; 2],
    foresee: impl Fn(&Block),
) {
    match marks {
        [Mark::X] => fold_marks(scores, children, [0], unzip, foresee),
        [Mark::O] => fold_marks(scores, children, [1], unzip, foresee),
        _ => fold_marks(scores, children, [0, 1], unzip, foresee),
    }
}

/// A high bit tells whole blocks apart, and a low one the scores within a pair of blocks. All
/// children are read side by side, so that their cache misses overlap.
#[inline(always)]
fn fold_marks<const MARKS: usize>(
    scores: &mut [Block],
    children: &[Child],
    colours: [usize; MARKS],
    unzip: impl Fn(&[Block; 2], u32) -> [Block; 2],
    foresee: impl Fn(&Block),
) {
    let (low, high) = children.split_at(children.partition_point(|child| child.bit < LOW_BITS));
    for (n, block) in scores.iter_mut().enumerate() {
        let mut least = [Score::MAX; LANES];
        for child in high {
            let run = 1 << (child.bit - LOW_BITS);
            for colour in colours {
                let replies = &child.scores[n + (n & !(run - 1)) + colour * run];
                foresee(replies);
                lower(&mut least, replies);
            }
        }
        for child in low {
            let padded;
            let pair = match child.scores {
                &[only] => {
                    padded = [only; 2];
                    &padded
                }
                scores => &scores.as_chunks().0[n],
            };
            let replies = unzip(pair, child.bit);
            for colour in colours {
                foresee(&pair[colour]);
                lower(&mut least, &replies[colour]);
            }
        }
        foresee(block);
        for lane in 0..LANES {
            block[lane] = least[lane].wrapping_neg();
        }
    }
}

#[inline(always)]
fn lower(least: &mut Block, scores: &Block) {
    for lane in 0..LANES {
        least[lane] = least[lane].min(scores[lane]);
    }
}
