//! Creating and joining a tournament: plans, codes, limits and private links.

use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::harness::{Browser, Server, Table, Tournament};

#[tokio::test]
async fn a_wrong_plan_is_refused_by_its_cause() {
    let server = Server::start(&[]);
    for (plan, refusal) in [
        (json!({"minutes": 0}), (422, "invalid_length")),
        (json!({"pairing": "rounds", "rounds": 51}), (422, "invalid_length")),
        (json!({"pairing": "open", "rounds": 3}), (400, "malformed")),
        (json!({"title": "x".repeat(61)}), (422, "title_too_long")),
        (json!({"position": "xxx/oo./..."}), (422, "position_finished")),
    ] {
        assert_eq!(server.post("/api/v1/tournaments", plan).await.refusal(), refusal);
    }
}

#[tokio::test]
async fn a_code_is_read_as_typed_and_lapses_while_the_door_is_locked() {
    let server = Server::start(&[]);
    let tournament = Tournament::with_players(&server, json!({}), &[]).await;
    let code = tournament.state().await["code"].as_str().unwrap().to_lowercase();
    let typed = format!("%20{}%20{}", &code[..3], &code[3..]);
    let find = async || server.get(&format!("/api/v1/codes/{typed}")).await;
    assert_eq!(find().await.json["id"], tournament.id);
    let page = server.get(&format!("/join/{typed}")).await;
    assert_eq!(page.header("location"), format!("/tournaments/{}", tournament.id));

    tournament.command("lock").await;
    assert_eq!(find().await.refusal(), (404, "code_not_found"));
    assert_eq!(tournament.join("Late").await.refusal(), (409, "tournament_locked"));
    tournament.command("unlock").await;
    assert_eq!(find().await.status, 200);
    assert_eq!(tournament.join(" ").await.refusal(), (422, "name_empty"));
    tournament.command("finish").await;
    assert_eq!(find().await.status, 404);
}

#[tokio::test]
async fn wrong_codes_are_limited_but_right_ones_and_the_link_are_not() {
    let server = Server::start(&[]);
    let tournament = Tournament::with_players(&server, json!({}), &[]).await;
    let right = format!("/api/v1/codes/{}", tournament.state().await["code"].as_str().unwrap());
    for _ in 0..350 {
        assert_eq!(server.get(&right).await.status, 200);
    }
    let mut guesses = 0;
    while server.get("/api/v1/codes/AAAAA").await.status == 404 {
        guesses += 1;
        assert!(guesses < 1000);
    }
    assert!(guesses >= 300);
    assert_eq!(tournament.join("By the QR code").await.status, 200);
}

#[tokio::test]
async fn a_school_behind_one_address_is_let_in_and_the_513th_is_not() {
    let server = Server::start(&[]);
    let names = vec!["Pupil"; 512];
    let tournament = Tournament::with_players(&server, json!({}), &names).await;
    assert_eq!(tournament.join("One more").await.refusal(), (409, "tournament_full"));
    tournament.command("start").await;
    assert_eq!(tournament.get("/matches?after=200").await.json.as_array().unwrap().len(), 56);

    let mut matches = tournament.matches().await;
    matches.extend(tournament.get("/matches?after=100").await.json.as_array().unwrap().clone());
    let tables: Vec<Table> = matches.iter().map(|paired| tournament.table_of(paired)).collect();
    // More sockets and more actions than one address is otherwise allowed.
    let sockets = stream::iter(&tables).map(async |table| {
        let mut sockets = [table.socket(&table.host).await, table.socket(&table.guest).await];
        for _ in 0..20 {
            sockets[0].send("{}").await;
            assert_eq!(sockets[0].error().await, "malformed");
        }
        sockets
    });
    assert_eq!(sockets.buffered(16).collect::<Vec<_>>().await.len(), 200);
}

#[tokio::test]
async fn an_organiser_moves_to_another_device_and_is_warned_before_forgetting() {
    let server = Server::start(&[]);
    let (laptop, phone) = (Browser::new(&server).await, Browser::new(&server).await);
    let press = async || laptop.press("/tournaments", &[("once", "1")]).await;
    let path = press().await.header("location").to_owned();
    assert_eq!(press().await.header("location"), path);

    assert_eq!(phone.press(&path, &[("do", "lock")]).await.status, 403);
    assert_eq!(phone.get(&format!("{path}/players")).await.status, 403);
    let link = laptop.private_link(&path).await;
    assert_eq!(phone.redeem(&path, &link).await.status, 303);
    assert_eq!(Browser::new(&server).await.redeem(&path, &link).await.status, 403);

    assert!(laptop.get("/").await.text.contains("lose control of your classes and tournaments"));
    laptop.press("/forget", &[]).await;
    assert_eq!(laptop.press(&path, &[("do", "lock")]).await.status, 403);
    assert_eq!(phone.press(&path, &[("do", "lock")]).await.status, 303);
}

#[tokio::test]
async fn the_standings_open_in_a_finnish_spreadsheet_with_no_formula() {
    let server = Server::start(&[]);
    let names = ["=1+1", "Väinö; \"V\"", "a,@b"];
    let tournament = Tournament::with_players(&server, json!({"public": true}), &names).await;
    let request = tournament.request(reqwest::Method::GET, "/standings.csv?lang=fi");
    let sheet =
        String::from_utf8(request.send().await.unwrap().bytes().await.unwrap().into()).unwrap();
    let lines: Vec<_> = sheet.split("\r\n").collect();
    assert!(lines[0].starts_with("\u{feff}\"Sija\";\"Nimi\";"));
    assert_eq!(
        lines[1..],
        [
            "1;\"'=1+1\";0;0;0;0;0;0",
            "1;\"Väinö; \"\"V\"\"\";0;0;0;0;0;0",
            "1;\"a,'@b\";0;0;0;0;0;0",
            ""
        ]
    );
    assert!(tournament.get("/standings.csv").await.text.contains("\"Rank\",\"Name\""));
}
