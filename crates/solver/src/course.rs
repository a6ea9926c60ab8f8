//! Short lessons, each one idea with a few positions that show it.
//!
//! ```
//! let mirror = &misere_solver::course::lessons()[1];
//! assert_eq!(mirror.name, "mirror");
//! assert_eq!(mirror.exercises[0].right.len(), 1);
//! ```

use std::sync::LazyLock;

use misere_rules::{Cells, Game, Move, Position};

/// One idea.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// As in its address, such as `safe-cells`.
    pub name: &'static str,
    /// At least two, easiest first.
    pub exercises: Vec<Exercise>,
}

/// A position in which one move is to be found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exercise {
    /// It ends in the position. It has moves where the idea is an answer to the last one.
    pub game: Game,
    /// Whether the task is to win. Otherwise it is not to lose.
    pub must_win: bool,
    /// Every move that does the task.
    pub right: Vec<Move>,
    /// The lines that decide the game after a right move, where the idea is about them.
    pub lines: Vec<Cells>,
}

/// In the order in which they are meant to be taken.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let lesson = |name, exercises: &[Exercise]| Lesson { name, exercises: exercises.to_vec() };
        vec![
            lesson(
                "safe-cells",
                &[
                    hold(at("3x3-misere", "x.x/.ox/oo."), "a2"),
                    hold(at("4x4-misere", "oo.o/.xxx/oox./oxxx"), "d2"),
                    hold(at("5x5-misere", "xooo./ooxox/x.o.x/ooxox/.xxx."), "b3"),
                ],
            ),
            lesson(
                "mirror",
                &[
                    hold(after("3x3-misere", "b2 c1"), "a3"),
                    hold(after("3x3-misere", "b2 a3 c1 a2"), "c2"),
                    hold(after("4x4-misere", "b3 c2 d1 a4 b1 c4 a2 d3 a3"), "d2"),
                ],
            ),
            lesson(
                "shared-cells",
                &[
                    win(at("4x4-misere", "xooo/.xoo/x.ox/xx.x"), "b2"),
                    win(at("5x5-misere", "xooo./..xxx/oxoox/.ooox/xx.x."), "a4"),
                    win(at("5x5-misere", "oooxx/xxx.o/xxx../.xo.o/xo.oo"), "d2"),
                ],
            ),
            lesson(
                "last-cell",
                &[
                    hold(at("3x3-misere", ".xo/xo./.ox"), "c2"),
                    hold(at("4x4-misere", "ox../.x.x/.oxo/ooxx"), "c4"),
                    hold(at("5x5-misere", "ox..x/x.xox/ooxxo/oxo.o/o.xox"), "b1"),
                ],
            ),
            lesson(
                "two-lines",
                &[
                    win(at("3x3", "o../.../xox"), "c3").by_lines([["c1", "c3"], ["a1", "c3"]]),
                    win(at("3x3-misere", ".oo/..x/xx."), "b2")
                        .by_lines([["a1", "a3"], ["a1", "c1"]]),
                    win(at("4x4-misere", "..x./xxo./xoox/.oo."), "d3")
                        .by_lines([["a1", "d4"], ["a1", "d1"]]),
                ],
            ),
            lesson(
                "gravity",
                &[
                    win(after("4x4-misere-gravity", "c1 b1 d1 d2 a1 b2 b3 a2 c2 b4 d3"), "d4"),
                    win(after("4x4-misere-gravity", "d1 b1 a1 a2 a3 a4 b2 d2 c1"), "c2"),
                    win(after("4x4-misere-gravity", "b1 c1 d1 c2 b2 d2 a1"), "a2"),
                ],
            ),
            lesson(
                "wild",
                &[
                    win(at("3x3-misere-wild", "o../xxo/xx."), "oc3"),
                    win(at("3x3-misere-wild", "x../.oo/o.o"), "xb3"),
                    win(at("4x4-misere-wild", "ooxx/.oxx/o.../xo.o"), "xc1"),
                ],
            ),
        ]
    });
    &LESSONS
}

const TESTED: &str = "the tests read every exercise";

fn at(rules: &str, position: &str) -> Game {
    Game::new(Position::parse(rules.parse().expect(TESTED), position).expect(TESTED))
}

fn after(rules: &str, moves: &str) -> Game {
    Game::parse(Position::new(rules.parse().expect(TESTED)), moves).expect(TESTED)
}

fn hold(game: Game, right: &str) -> Exercise {
    let right = right.split(' ').map(|text| game.position().parse_move(text).expect(TESTED));
    Exercise { right: right.collect(), game, must_win: false, lines: Vec::new() }
}

fn win(game: Game, right: &str) -> Exercise {
    Exercise { must_win: true, ..hold(game, right) }
}

impl Exercise {
    /// Each line is given by its two ends.
    fn by_lines(self, lines: [[&str; 2]; 2]) -> Exercise {
        let all = self.game.rules().size().lines();
        let between = |ends: [&str; 2]| {
            let is_on = |line: Cells, end| line.iter().any(|cell| cell.to_string() == end);
            let line = all.iter().find(|&&line| ends.into_iter().all(|end| is_on(line, end)));
            *line.expect(TESTED)
        };
        Exercise { lines: lines.map(between).to_vec(), ..self }
    }
}
