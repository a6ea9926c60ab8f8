//! Who understood: the grade of one answer, and the sum of many.

use std::cmp::Reverse;

/// How one member did at one exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grade {
    /// The first move was right, with no hint.
    RightAtOnce,
    /// A right move came after a wrong one, or after the hint.
    SolvedLater,
    /// No right move has come, or the member asked to be shown it.
    Failed,
    /// The member has tried no move, and has not asked to be shown it.
    NotTried,
}

/// The sum of some grades: one member's in a set, or everybody's at one exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Total {
    /// How many were right at once.
    pub right_at_once: usize,
    /// How many were tried at all.
    pub tried: usize,
}

impl Total {
    /// Adds up grades.
    pub fn of(grades: impl IntoIterator<Item = Grade>) -> Total {
        grades.into_iter().fold(Total::default(), |sum, grade| Total {
            right_at_once: sum.right_at_once + usize::from(grade == Grade::RightAtOnce),
            tried: sum.tried + usize::from(grade != Grade::NotTried),
        })
    }

    /// The number, from 1, of the exercise that the most members missed at first. Of equal ones,
    /// it is the one that the fewest got right, and then the first. `None` if nobody missed any.
    pub fn hardest(exercises: &[Total]) -> Option<usize> {
        let missed = |total: &Total| total.tried - total.right_at_once;
        let numbered = (1..).zip(exercises).filter(|(_, total)| missed(total) > 0);
        let hardest =
            numbered.min_by_key(|(_, total)| (Reverse(missed(total)), total.right_at_once));
        hardest.map(|(number, _)| number)
    }
}
