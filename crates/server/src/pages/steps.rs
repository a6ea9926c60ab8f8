use askama::Template;
use misere_rules::Game;
use misere_words::Language;

/// A game's moves as links, with a step back and a step forward.
#[derive(Template)]
#[template(path = "steps.html")]
pub struct Steps {
    language: Language,
    moves: Vec<&'static str>,
    /// The page after each number of moves, from none to all.
    links: Vec<String>,
    ply: usize,
}

impl Steps {
    pub fn new(
        language: Language,
        game: &Game,
        ply: usize,
        link: impl Fn(usize) -> String,
    ) -> Steps {
        let links = (0..=game.moves().len()).map(link).collect();
        Steps { language, moves: game.notation().collect(), links, ply }
    }
}
