//! What a program written against 0.1.0 relies on, and no comparison of signatures can see.

use misere_rules::{Player, Position, Record, Rules};
use misere_server::{Config, Language, Server};
use misere_solver::{Mistake, Value};

#[test]
fn the_language_that_moved_to_its_own_crate_is_still_here() {
    let same: misere_words::Language = Language::Finnish;
    assert_eq!(same.situation(Position::new(Rules::default())), "Vuorossa: X");

    let _: fn(Language, Rules) -> String = Language::rules_name;
    let _: fn(Language, Rules) -> String = Language::rules_summary;
    let _: fn(Language, Rules, Player) -> String = Language::player;
    let _: fn(Language, Position) -> String = Language::situation;
    let _: fn(Language, Option<bool>) -> String = Language::verdict;
    let _: fn(Language, Value) -> String = Language::value;
    let _: fn(Language, &Mistake) -> [String; 3] = Language::mistake;
    let _: fn(Language, &Record) -> String = Language::result;
    assert_eq!([Language::English as u8, Language::Finnish as u8], [0, 1]);
}

#[tokio::test]
async fn a_server_can_be_spawned_and_gives_its_file_up_when_it_stops() {
    let folder = tempfile::tempdir().unwrap();
    for _ in 0..2 {
        let mut config = Config::default();
        config.listen.set_port(0);
        config.database = misere_server::Database::Sqlite(folder.path().join("misere.db"));
        let server = Server::bind(config).await.unwrap();
        tokio::spawn(server.run(async {})).await.unwrap();
    }
}
