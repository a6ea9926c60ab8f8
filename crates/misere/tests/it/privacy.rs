//! What the privacy page says, and that it is so.

use serde_json::json;

use crate::both::on_both;
use crate::harness::{Browser, Reply, Server, Tournament, eventually, run};

on_both! {
    a_cookie_lasts_only_once_something_is_stored,
    forget_removes_the_browsers_names_and_no_others,
    an_operator_removes_one_name_and_the_game_goes_on,
    an_operator_removes_a_name_from_a_tournament_and_its_tables,
}

fn sets_a_lasting_cookie(reply: &Reply) -> bool {
    let cookies = reply.headers.get_all("set-cookie");
    cookies.iter().any(|cookie| cookie.to_str().unwrap().contains("Max-Age=34560000"))
}

fn remove_name(server: &Server, link: &str, name: &str) -> i32 {
    run(&["remove-name", "--database", &server.database(), link, name], "").0
}

#[tokio::test]
async fn the_page_follows_the_settings() {
    let plain = Server::start(&[]).get("/privacy").await.text;
    for text in
        ["Finished games are kept with no", "names 30 days", "Nothing is sent", "no address"]
    {
        assert!(plain.contains(text), "{text}");
    }
    let options = "--keep-finished-days 1 --keep-idle-days 90 --keep-tournament-days 12 \
                   --push --push-service http://127.0.0.1:0 --contact owner@example.org";
    let set = Server::start(&options.split_whitespace().collect::<Vec<_>>());
    let page = set.get("/privacy").await.text;
    for text in ["1 day after", "90 days", "12 days", "push service", "mailto:owner@example.org"] {
        assert!(page.contains(text) && !plain.contains(text), "{text}");
    }
}

async fn a_cookie_lasts_only_once_something_is_stored(server: Server) {
    let table = format!("/t/{}", server.table(json!({})).await.id);
    let reader = Browser::new(&server).await;
    for path in ["/", "/privacy?lang=sv", "/puzzles", "/lessons/mirror", &table] {
        let first = server.get(path).await;
        assert!(!first.header("set-cookie").contains("Max-Age") && first.cookies().len() == 1);
        assert!(reader.get(path).await.cookies().is_empty(), "{path}");
    }
    assert!(reader.press("/analysis", &[("record", "b2")]).await.cookies().is_empty());

    assert!(sets_a_lasting_cookie(&reader.press("/lessons/safe-cells", &[("cell", "a2")]).await));
    for path in ["/", "/tournaments"] {
        assert!(sets_a_lasting_cookie(&Browser::new(&server).await.press(path, &[]).await));
    }
    assert!(!sets_a_lasting_cookie(&reader.press("/forget", &[]).await));
}

async fn forget_removes_the_browsers_names_and_no_others(server: Server) {
    let [aino, eero] = [Browser::new(&server).await, Browser::new(&server).await];
    let path = aino.press("/", &[("name", "Aino")]).await.header("location").to_owned();
    eero.press(&path, &[("do", "join"), ("name", "Eero")]).await;
    aino.press("/", &[("opponent", "local"), ("name", "Aino"), ("guest_name", "Aino's gran")])
        .await;
    let tournament = Tournament::with_players(&server, json!({}), &["Onni"]).await;
    let door = format!("/tournaments/{}", tournament.id);
    aino.press(&door, &[("do", "join"), ("name", "Aino")]).await;
    tournament.command("start").await;
    eventually(async || tournament.matches().await.len() == 1).await;

    let rows_with = async |name: &str| {
        let all = "SELECT state FROM tables UNION ALL SELECT state FROM classes";
        server
            .number(&format!("SELECT count(*) FROM ({all}) AS a WHERE state LIKE '%{name}%'"))
            .await
    };
    assert_eq!([rows_with("Aino").await, rows_with("gran").await], [4, 1]);
    aino.press("/forget", &[]).await;
    assert_eq!(
        [rows_with("Aino").await, rows_with("Eero").await, rows_with("Onni").await],
        [0, 1, 2]
    );
}

async fn an_operator_removes_one_name_and_the_game_goes_on(server: Server) {
    let [host, guest] = [Browser::new(&server).await, Browser::new(&server).await];
    let (path, table) = host.create().await;
    host.press(&path, &[("do", "rename host"), ("name", "Aino")]).await;
    guest.press(&path, &[("do", "join"), ("name", "Rude Rudolf")]).await;
    host.press(&path, &[("cell", "b2")]).await;
    let mut watcher = table.socket_with(&[]).await.unwrap();

    let link = format!("{}{path}", server.url);
    assert_ne!(remove_name(&server, &link, "Nobody"), 0);
    assert_eq!(remove_name(&server, &link, " rude  rudolf"), 0);
    let seen = watcher.until("table", |table| table["names"]["guest"].is_null()).await;
    assert!(seen["names"]["host"] == "Aino" && seen["moves"] == json!(["b2"]));
    assert_eq!(guest.press(&path, &[("cell", "a1")]).await.status, 303);
    assert!(!guest.get("/").await.text.contains("Rudolf"));
}

async fn an_operator_removes_a_name_from_a_tournament_and_its_tables(server: Server) {
    let tournament = Tournament::with_players(&server, json!({}), &["Rudolf", "Rudy"]).await;
    tournament.command("start").await;
    let table = tournament.table(1).await;
    assert_eq!(remove_name(&server, &tournament.id, "Rudolf"), 0);
    assert_eq!(remove_name(&server, &table.id, "Rudy"), 0);
    assert_eq!(table.play("b2").await["names"], json!({"host": null, "guest": null}));
    assert!(
        tournament.player("1").await["name"] == "#1"
            && tournament.player("2").await["name"] == "#2"
    );
}
