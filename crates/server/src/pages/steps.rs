use askama::Template;
use misere_rules::Game;
use misere_words::Language;

/// A game's moves as links, with a step back and a step forward.
#[derive(Template)]
#[template(path = "steps.html", blocks = ["back", "forward"])]
pub struct Steps {
    language: Language,
    moves: Vec<&'static str>,
    /// How many moves there is a place for. Those to come are hidden.
    places: usize,
    ply: usize,
    /// The page's address, up to where a query's pair can be added.
    address: String,
    anchor: &'static str,
}

#[derive(Template)]
#[template(path = "step.html")]
pub struct Step<'a> {
    steps: &'a Steps,
    number: usize,
}

impl Steps {
    pub fn new(language: Language, game: &Game, ply: usize, address: String) -> Steps {
        let moves: Vec<_> = game.notation().collect();
        Steps { language, places: moves.len(), moves, ply, address, anchor: "" }
    }

    pub fn with_places(self, places: usize) -> Steps {
        Steps { places, ..self }
    }

    /// `anchor` begins with `#`.
    pub fn with_anchor(self, anchor: &'static str) -> Steps {
        Steps { anchor, ..self }
    }

    pub fn changed_since<'a>(&'a self, old: &'a Steps) -> impl Iterator<Item = Step<'a>> {
        let look = |step: &Step| (step.text(), step.is_current());
        let steps = (1..=self.places).map(|number| self.step(number));
        steps.filter(move |new| look(new) != look(&old.step(new.number)))
    }

    fn step(&self, number: usize) -> Step<'_> {
        Step { steps: self, number }
    }
}

impl Step<'_> {
    fn text(&self) -> Option<&'static str> {
        self.steps.moves.get(self.number - 1).copied()
    }

    fn is_current(&self) -> bool {
        self.number == self.steps.ply
    }
}
