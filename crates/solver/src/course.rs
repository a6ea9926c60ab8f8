//! Short lessons. Each teaches one idea with a few positions.
//!
//! ```
//! let mirror = &misere_solver::course::lessons()[1];
//! assert_eq!(mirror.name, "mirror");
//! assert_eq!(mirror.exercises[0].right.len(), 1);
//! ```

use std::sync::LazyLock;

use misere_rules::{Cells, Game, Move, Position};

/// A lesson that teaches one idea.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The name in the lesson's URL, such as `safe-cells`.
    pub name: &'static str,
    /// What the lesson points out on the board.
    pub subject: Subject,
    /// Two or more exercises, the easiest first.
    pub exercises: Vec<Example>,
}

/// The cells that a lesson talks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Those on which the learner would complete a line, with any mark that they may place.
    OwnPoison,
    /// Those on which the opponent would.
    OpponentsPoison,
    /// The marks that are opposite one another.
    Pairs,
    /// The example's lines.
    Lines,
    /// The opponent's last mark.
    LastMove,
}

/// A position in which the learner must find a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    /// The game that leads to the position. It has moves only if the lesson is about answering the
    /// last move.
    pub game: Game,
    /// Every move that solves the exercise.
    pub right: Vec<Move>,
    /// The lines that decide the game after a right move. Empty unless the lesson is about lines.
    pub lines: Vec<Cells>,
}

/// Returns all lessons, in teaching order.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let lesson = |name, subject, exercises: &[Example]| Lesson {
            name,
            subject,
            exercises: exercises.to_vec(),
        };
        vec![
            lesson(
                "safe-cells",
                Subject::OwnPoison,
                &[
                    example(from_position("3x3-misere", "x.x/.ox/oo."), "a2"),
                    example(from_position("4x4-misere", "oo.o/.xxx/oox./oxxx"), "d2"),
                    example(from_position("5x5-misere", "xooo./ooxox/x.o.x/ooxox/.xxx."), "b3"),
                ],
            ),
            lesson(
                "mirror",
                Subject::Pairs,
                &[
                    example(from_moves("3x3-misere", "b2 c1"), "a3"),
                    example(from_moves("3x3-misere", "b2 a3 c1 a2"), "c2"),
                    example(from_moves("4x4-misere", "b3 c2 d1 a4 b1 c4 a2 d3 a3"), "d2"),
                ],
            ),
            lesson(
                "shared-cells",
                Subject::OpponentsPoison,
                &[
                    example(from_position("4x4-misere", "xooo/.xoo/x.ox/xx.x"), "b2"),
                    example(from_position("5x5-misere", "xooo./..xxx/oxoox/.ooox/xx.x."), "a4"),
                    example(from_position("5x5-misere", "oooxx/xxx.o/xxx../.xo.o/xo.oo"), "d2"),
                ],
            ),
            lesson(
                "last-cell",
                Subject::OwnPoison,
                &[
                    example(from_position("3x3-misere", ".xo/xo./.ox"), "c2"),
                    example(from_position("4x4-misere", "ox../.x.x/.oxo/ooxx"), "c4"),
                    example(from_position("5x5-misere", "ox..x/x.xox/ooxxo/oxo.o/o.xox"), "b1"),
                ],
            ),
            lesson(
                "two-lines",
                Subject::Lines,
                &[
                    example(from_position("3x3", "o../.../xox"), "c3")
                        .with_lines([["c1", "c3"], ["a1", "c3"]]),
                    example(from_position("3x3-misere", ".oo/..x/xx."), "b2")
                        .with_lines([["a1", "a3"], ["a1", "c1"]]),
                    example(from_position("4x4-misere", "..x./xxo./xoox/.oo."), "d3")
                        .with_lines([["a1", "d4"], ["a1", "d1"]]),
                ],
            ),
            lesson(
                "gravity",
                Subject::LastMove,
                &[
                    example(
                        from_moves("4x4-misere-gravity", "c1 b1 d1 d2 a1 b2 b3 a2 c2 b4 d3"),
                        "d4",
                    ),
                    example(from_moves("4x4-misere-gravity", "d1 b1 a1 a2 a3 a4 b2 d2 c1"), "c2"),
                    example(from_moves("4x4-misere-gravity", "b1 c1 d1 c2 b2 d2 a1"), "a2"),
                ],
            ),
            lesson(
                "wild",
                Subject::OwnPoison,
                &[
                    example(from_position("3x3-misere-wild", "o../xxo/xx."), "oc3"),
                    example(from_position("3x3-misere-wild", "x../.oo/o.o"), "xb3"),
                    example(from_position("4x4-misere-wild", "ooxx/.oxx/o.../xo.o"), "xc1"),
                ],
            ),
        ]
    });
    &LESSONS
}

/// Returns the games of the ready set with which a class learns the mirror strategy.
///
/// The first asks for the opening move. In the next five only the mirror saves the game. In the last
/// the mirror only draws, and another move wins.
pub fn mirror_set() -> Vec<Game> {
    vec![
        from_moves("3x3-misere", ""),
        from_moves("3x3-misere", "b2 c1"),
        from_moves("3x3-misere", "b2 a2"),
        from_moves("3x3-misere", "b2 b1 b3 a1"),
        from_moves("4x4-misere", "a1 d4 b1 c4 d2 a3 b2 c3 a2"),
        from_moves("5x5-misere", "c3 e3 a3 b1 d5 d4 b2 e5 a1 c1 c5 b5 d1 a4 e2 a5 e1 d2"),
        from_moves("3x3-misere", "b2 b1 b3 c1 a3 c3"),
    ]
}

const TESTED: &str = "the tests read every exercise";

fn from_position(rules: &str, position: &str) -> Game {
    Game::new(Position::parse(rules.parse().expect(TESTED), position).expect(TESTED))
}

fn from_moves(rules: &str, moves: &str) -> Game {
    Game::parse(Position::new(rules.parse().expect(TESTED)), moves).expect(TESTED)
}

fn example(game: Game, right: &str) -> Example {
    let right = right.split(' ').map(|text| game.position().parse_move(text).expect(TESTED));
    Example { right: right.collect(), game, lines: Vec::new() }
}

impl Example {
    /// Sets the deciding lines. Each line is given by its two end cells.
    fn with_lines(self, lines: [[&str; 2]; 2]) -> Example {
        let all = self.game.rules().size().lines();
        let between = |ends: [&str; 2]| {
            let is_on = |line: Cells, end| line.iter().any(|cell| cell.to_string() == end);
            let line = all.iter().find(|&&line| ends.into_iter().all(|end| is_on(line, end)));
            *line.expect(TESTED)
        };
        Example { lines: lines.map(between).to_vec(), ..self }
    }
}
