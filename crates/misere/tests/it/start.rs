use crate::harness::{Server, run};

#[test]
fn a_taken_port_and_a_bad_database_say_what_to_do() {
    let server = Server::start(&[]);
    let (status, _, errors) = run(&["serve", "--listen", server.address()], "");
    assert!(status == 1 && errors.contains("--listen"), "{errors}");

    let text = server.folder.path().join("notes.txt");
    std::fs::write(&text, "These notes are not a database, and must survive.").unwrap();
    for database in [text.to_str().unwrap(), "/no/such/folder/misere.db"] {
        let (status, _, errors) = run(&["--listen", "127.0.0.1:0", "--database", database], "");
        assert!(
            status == 1 && errors.contains(database) && errors.contains("--database"),
            "{errors}"
        );
    }
    assert!(std::fs::read_to_string(text).unwrap().ends_with("survive."));
}

#[tokio::test]
async fn a_loopback_server_says_how_to_reach_a_friend() {
    let server = Server::start(&[]);
    assert_eq!(server.get("/healthz").await.status, 200);
    assert!(server.log().contains("--listen 0.0.0.0:"));
}
