//! Links that have been through a chat app.

use crate::harness::{Browser, Server};

#[tokio::test]
async fn punctuation_after_a_pages_link_is_ignored() {
    let server = Server::start(&[]);
    let (path, table) = Browser::new(&server).await.create().await;
    for end in [".", ")", ",", ").", "!?", "%2C", "\"", ">", "…", "?lang=fi)."] {
        assert_eq!(server.get(&format!("{path}{end}")).await.status, 200, "{end}");
    }
    assert_eq!(server.get(&format!("/api/v1/tables/{}.", table.id)).await.status, 404);
}

#[tokio::test]
async fn a_position_that_has_lost_its_last_dots_opens() {
    let server = Server::start(&["--public-url", "https://example.org/games/"]);
    for (cut, whole) in [(".../.x./", ".../.x./..."), (".../.x./o", ".../.x./o..")] {
        let page = server.get(&format!("/games/analysis?rules=3x3&position={cut}")).await;
        assert!(
            page.status == 200 && page.text.contains(&format!("<code>{whole}</code>")),
            "{cut}"
        );
    }
}

#[tokio::test]
async fn no_link_of_ours_ends_in_punctuation() {
    let server = Server::start(&[]);
    let puzzle = server.get("/puzzles?rules=3x3-misere").await.header("location").to_owned();
    assert!(puzzle.ends_with("rules=3x3-misere"));
    for path in [&puzzle, "/analysis?moves=b2", "/variants", "/review?record=a1,b1,a2,b2,a3"] {
        let page = server.get(path).await.text;
        for link in page.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(link == "/" || link.ends_with(char::is_alphanumeric), "{link} on {path}");
        }
    }
}

#[tokio::test]
async fn a_private_link_stays_until_it_is_spent_and_then_says_so() {
    let server = Server::start(&[]);
    let (host, late) = (Browser::new(&server).await, Browser::new(&server).await);
    let (path, _) = host.create().await;
    let link = host.private_link(&path).await;
    assert_eq!(host.private_link(&path).await, link);
    assert!(!late.get(&format!("{path}/device")).await.text.contains(&link));

    let pasted = format!("({}{path}/resume#{link}).", server.url);
    assert_eq!(Browser::new(&server).await.redeem(&path, &pasted).await.status, 303);
    assert_ne!(host.private_link(&path).await, link);
    let unknown = "0".repeat(32);
    for (link, why) in
        [(&*link, "already been used"), (&link[1..], "not valid"), (&unknown, "not valid")]
    {
        let refused = late.redeem(&path, link).await;
        assert!(refused.status == 403 && refused.text.contains(why), "{why}");
        assert!(refused.text.contains("Back to the table"));
    }
}
