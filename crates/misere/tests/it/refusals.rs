use reqwest::Method;
use serde_json::json;

use crate::harness::{Reply, Server};

#[tokio::test]
async fn a_bad_action_is_named_and_changes_nothing() {
    let server = Server::start(&[]);
    let (table, other) = (server.table(json!({})).await, server.table(json!({})).await);
    let before = table.play("b2").await;
    let mv = |text| json!({"type": "move", "move": text});
    for (token, action, refusal) in [
        (&table.host, mv("a1"), (409, "not_your_turn")),
        (&table.guest, mv("b2"), (422, "illegal_move")),
        (&table.guest, mv("z9"), (422, "illegal_move")),
        (&table.guest, json!({"type": "move", "move": "a1", "ply": 0}), (409, "stale")),
        (&table.guest, json!({"type": "move", "move": "a1", "game": 2}), (409, "stale")),
        (&table.guest, json!({"type": "move", "move": "a1", "ply": -1}), (400, "malformed")),
        (&table.guest, json!({"type": "dance"}), (400, "malformed")),
        (&table.guest, json!(["move", "a1"]), (400, "malformed")),
        (&table.guest, json!({"type": "accept", "what": "draw"}), (409, "no_offer")),
        (&table.guest, json!({"type": "offer", "what": "rematch"}), (409, "game_running")),
        (&table.guest, json!({"type": "resign", "pad": "x".repeat(16_384)}), (413, "too_large")),
        (&other.guest, mv("a1"), (403, "not_seated")),
        (&"nonsense".to_owned(), mv("a1"), (403, "not_seated")),
    ] {
        assert_eq!(table.act(token, action.clone()).await.refusal(), refusal, "{action}");
    }
    let anonymous = Reply::to(table.request(Method::POST, "/actions").json(&mv("a1"))).await;
    assert_eq!(anonymous.refusal(), (401, "token_missing"));
    assert_eq!(table.state().await, before);
}

#[tokio::test]
async fn bad_settings_are_named_in_the_readers_language() {
    let server = Server::start(&[]);
    for (settings, code, english, finnish) in [
        (json!({"rules": "3x3-wlid"}), "invalid_rules", "“wlid” is not", "”wlid” ei ole"),
        (json!({"position": "oo./.../..."}), "invalid_position", "2 of O", "nollia 2"),
        (json!({"position": "xxx/oo./..."}), "position_finished", "finished", "päättynyt"),
        (json!({"name": "n".repeat(25)}), "name_too_long", "most 24", "enintään 24"),
        (json!({"ruels": "4x4"}), "malformed", "ruels", "ei voi lukea"),
    ] {
        for (language, words) in [("en", english), ("fi", finnish)] {
            let reply =
                server.post(&format!("/api/v1/tables?lang={language}"), settings.clone()).await;
            assert!(reply.refusal().1 == code && reply.text.contains(words), "{}", reply.text);
        }
    }
}

#[tokio::test]
async fn unknown_tables_routes_and_methods_are_json_errors() {
    let server = Server::start(&[]);
    for (path, refusal) in [
        ("/api/v1/tables/0000000000000000", (404, "table_not_found")),
        ("/api/v1/tables/%ff%00", (404, "table_not_found")),
        ("/api/v1/chairs", (404, "not_found")),
        ("/api/v1/tables", (405, "method_not_allowed")),
    ] {
        assert_eq!(server.get(path).await.refusal(), refusal, "{path}");
    }
}

#[tokio::test]
async fn an_oversized_socket_message_is_refused() {
    let server = Server::start(&[]);
    let table = server.table(json!({})).await;
    let mut socket = table.socket(&table.host).await;
    socket.send(json!({"type": "resign", "pad": "x".repeat(16_384)})).await;
    assert_eq!(socket.error().await, "too_large");
    assert_eq!(socket.close_code().await, Some(1009));
    assert_eq!(table.state().await["status"], "playing");
}

#[tokio::test]
async fn new_tables_are_limited_for_the_client_that_a_trusted_proxy_names() {
    async fn create(server: &Server, forwarded: String) -> Reply {
        let request = server.request(Method::POST, "/api/v1/tables");
        Reply::to(request.header("x-forwarded-for", forwarded)).await
    }
    async fn first_refusal(server: &Server) -> Option<Reply> {
        for claim in 0..250 {
            let reply = create(server, format!("198.51.100.{claim}, 192.0.2.1")).await;
            if reply.status != 201 {
                assert!(claim >= 120);
                return Some(reply);
            }
        }
        None
    }
    let proxied = Server::start(&["--trusted-proxy", "127.0.0.0/8"]);
    let refused = first_refusal(&proxied).await.unwrap();
    assert_eq!((refused.refusal(), refused.header("retry-after")), ((429, "rate_limited"), "1"));
    assert_eq!(create(&proxied, "192.0.2.2".into()).await.status, 201);
    assert!(first_refusal(&Server::start(&["--rate-limit", "off"])).await.is_none());
}
