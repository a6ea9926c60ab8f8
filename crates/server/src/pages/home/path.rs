//! What a lone visitor can do next, and how far they have come. It asks nothing of the solver.

use askama::Template;
use misere_rules::Rules;
use misere_solver::{Puzzle, course};
use misere_words::say;

use crate::http::App;
use crate::pages::{Page, progress};
use crate::service::{BeatenLevels, DailyRecord, Day, Memories, RecentTable, SolvedExercises};

#[derive(Template)]
#[template(path = "home/path.html")]
pub struct Path<'a> {
    page: &'a Page,
    /// The rule set that the page shows.
    rules: Rules,
    today: Day,
    daily: DailyRecord,
    solved: SolvedExercises,
    levels: BeatenLevels,
}

impl<'a> Path<'a> {
    /// Also records the wins at these tables, in case their announcements were missed.
    pub async fn read(
        app: &App,
        page: &'a Page,
        rules: Rules,
        memories: &Memories,
        tables: &[RecentTable],
    ) -> Path<'a> {
        let add_wins = |levels: &mut BeatenLevels| {
            for recent in tables {
                levels.add(&recent.stored.table);
            }
        };
        let mut levels: BeatenLevels = memories.progress();
        let recorded = levels.count();
        add_wins(&mut levels);
        if levels.count() > recorded {
            progress::record(app, page, add_wins).await;
        }
        let (daily, solved) = (memories.progress(), memories.progress());
        Path { page, rules, today: Day::today(), daily, solved, levels }
    }

    fn daily_rules(&self) -> String {
        self.page.language().rules_name(Puzzle::daily_rules(self.today.number()))
    }

    fn streak(&self) -> String {
        say!(self.page.language(), "path-streak", days = self.daily.streak(self.today))
    }

    fn lessons_done(&self) -> String {
        let lessons = course::lessons();
        let done = lessons.iter().filter(|lesson| self.solved.is_done(lesson)).count();
        say!(self.page.language(), "path-lessons", done = done, all = lessons.len())
    }

    fn highest_level(&self) -> String {
        let language = self.page.language();
        let rules = language.rules_name(self.rules);
        match self.levels.highest(self.rules) {
            Some(level) => {
                say!(language, "path-highest", rules = rules, level = language.level(level))
            }
            None => say!(language, "path-no-level", rules = rules),
        }
    }

    fn levels_beaten(&self) -> String {
        say!(self.page.language(), "path-levels-count", count = self.levels.count())
    }
}
