//! How far a reader has got through a set. Without a script, it travels in the form's fields.

use std::fmt;

use axum::extract::{FromRequest, FromRequestParts, Request};
use misere_rules::Move;
use misere_solver::Exercise;
use serde::Deserialize;

use super::{Set, check_id, plausible_day};
use crate::http::{Error, Form, Query, Result, given, pressed_move};
use crate::pages::Page;
use crate::service::{Day, Tries};

/// The fields of a post, or of a link. Only a post stores anything.
pub struct Submitted {
    fields: Fields,
    pub is_post: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    exercise: Option<usize>,
    key: Option<String>,
    begun: Option<Day>,
    tried: String,
    helped: bool,
    results: String,
    cell: Option<String>,
    mark: Option<String>,
    /// `hint`, `step N`, `again` or `next`.
    #[serde(rename = "do")]
    action: String,
}

impl<S: Send + Sync> FromRequest<S> for Submitted {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Submitted> {
        let is_post = !request.method().is_safe();
        let fields = match is_post {
            true => Form::from_request(request, state).await?.0,
            false => Query::from_request_parts(&mut request.into_parts().0, state).await?.0,
        };
        Ok(Submitted { fields, is_post })
    }
}

/// What the reader has pressed.
#[derive(Clone, Copy)]
pub enum Press {
    Try(Move),
    Hint,
    /// Asks for the answer, after this many of its moves.
    Step(usize),
    Next,
    /// "Try again", or no button at all.
    Nothing,
}

impl Submitted {
    /// The number of the exercise that the page showed, from 1.
    pub fn number(&self) -> Option<usize> {
        self.fields.exercise
    }

    /// The [`Sitting::key`] that the page was drawn with.
    pub fn key(&self) -> Option<&str> {
        given(&self.fields.key)
    }

    /// How many tries the page knew of.
    pub fn known_tries(&self) -> usize {
        self.fields.tried.split_whitespace().count()
    }

    pub fn press(&self, exercise: &Exercise) -> Result<Press> {
        let Fields { cell, mark, action, .. } = &self.fields;
        if let Some(typed) = pressed_move(cell, mark) {
            return Ok(Press::Try(exercise.position().parse_move(&typed)?));
        }
        let step = action.strip_prefix("step ").and_then(|moves| moves.parse().ok());
        Ok(match action.as_str() {
            "hint" => Press::Hint,
            "next" => Press::Next,
            _ => step.map_or(Press::Nothing, Press::Step),
        })
    }
}

impl Press {
    /// What the press shows, unless it leads to another exercise.
    pub fn view(self) -> View {
        match self {
            Press::Try(mv) => View::Verdict(mv),
            Press::Hint => View::Hint,
            Press::Step(moves) => View::Step(moves),
            Press::Next | Press::Nothing => View::Question,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Question,
    Hint,
    Verdict(Move),
    /// The answer, after this many of its moves.
    Step(usize),
    Summary,
}

/// The name by which the script finds a view's scene.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            View::Question => f.write_str("question"),
            View::Hint => f.write_str("hint"),
            View::Verdict(mv) => write!(f, "{}{}", mv.mark, mv.cell),
            View::Step(moves) => write!(f, "step {moves}"),
            View::Summary => f.write_str("summary"),
        }
    }
}

pub struct Sitting {
    /// Tells this sitting's attempts from those of any other.
    pub key: String,
    /// The reader's own day when they began.
    pub begun: Day,
    /// The current exercise, from 1.
    pub number: usize,
    pub tries: Tries,
    pub view: View,
    /// For each exercise: `1` if it was right at once, `0` if not, and `-` if it is not done.
    pub results: Vec<char>,
}

impl Sitting {
    /// Returns the sitting after the submitted press, and whether the attempt has changed.
    pub fn read(
        page: &Page,
        submitted: &Submitted,
        set: &Set,
        exercises: &[Exercise],
    ) -> Result<(Sitting, bool)> {
        let (fields, today) = (&submitted.fields, page.visit.calendar.today());
        let number = fields.exercise.unwrap_or(1);
        let exercise = exercises.get(number.wrapping_sub(1)).ok_or(Error::NoPage)?;
        let tries = Tries::parse(exercise, &fields.tried, fields.helped);
        let results = fields.results.chars().map(|c| if "01".contains(c) { c } else { '-' });
        let mut sitting = Sitting {
            key: fields.key.clone().unwrap_or_else(|| page.nonce()),
            begun: fields.begun.map_or(today, plausible_day),
            number,
            tries: tries.ok_or_else(|| Error::malformed("a try is not a legal move"))?,
            view: View::Question,
            results: results.chain(std::iter::repeat('-')).take(exercises.len()).collect(),
        };
        check_id(&format!("{}-{number}", sitting.key))?;
        if let Some(earlier) = &set.resumed {
            sitting.tries = earlier.tries.clone();
            // Midnight may have passed since.
            sitting.begun = if earlier.day == today.plus(-1) { earlier.day } else { today };
            let solution = earlier.tries.moves.last().filter(|_| earlier.is_solved);
            sitting.view = solution.map_or(View::Question, |&mv| View::Verdict(mv));
        }

        let before = sitting.tries.clone();
        sitting.apply(submitted.press(exercise)?, exercise, set.has_summary);
        let has_new_try = sitting.number == number && sitting.tries != before;
        Ok((sitting, has_new_try))
    }

    fn apply(&mut self, press: Press, exercise: &Exercise, has_summary: bool) {
        match press {
            Press::Nothing => return,
            Press::Try(mv) => self.tries.add(exercise, mv),
            Press::Hint | Press::Step(_) => self.tries.was_helped |= !self.tries.solve(exercise),
            Press::Next => return self.go_on(exercise, has_summary),
        }
        self.view = press.view();
    }

    fn go_on(&mut self, exercise: &Exercise, has_summary: bool) {
        let result = if self.tries.are_right_at_once(exercise) { '1' } else { '0' };
        self.results[self.number - 1] = result;
        if self.number < self.results.len() {
            (self.number, self.tries) = (self.number + 1, Tries::default());
        } else if has_summary {
            self.view = View::Summary;
        }
    }

    pub fn results_text(&self) -> String {
        self.results.iter().collect()
    }
}
