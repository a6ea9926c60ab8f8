//! Who holds which place in a class, and what each may read.

use crate::both::on_both;
use crate::harness::{Class, Server, between, eventually};

on_both! {
    a_personal_code_brings_a_place_through_a_locked_door_until_it_is_replaced,
}

async fn a_personal_code_brings_a_place_through_a_locked_door_until_it_is_replaced(server: Server) {
    let class = Class::with_pupils(&server, &["Aino", "Eero"]).await;
    let (code, door) = (class.pupils[0].personal_code().await, class.code().await);
    class.lead("lock", ("", "")).await;
    let laptop = class.stranger();
    assert_eq!(laptop.type_code(&door).await.status, 404);
    assert!(laptop.open(&format!("/join/{code}")).await.text.contains("Continue as Aino"));
    assert_eq!(laptop.name().await, None);
    laptop.type_code(&format!(" {} ", code.to_lowercase().replace('-', " "))).await;
    assert_eq!(laptop.name().await.unwrap(), "Aino");
    assert!(!laptop.get("").await.text.contains(&code));

    let cards = class.teacher.press(&[("do", "new_cards")]).await;
    let page = class.teacher.open(cards.header("location")).await.text;
    let new: Vec<_> = page.split("data-personal-code>").skip(1).map(|rest| &rest[..14]).collect();
    assert_eq!(laptop.open(cards.header("location")).await.status, 403);
    assert_eq!(class.stranger().type_code(&code).await.status, 404);
    assert_eq!(laptop.name().await.unwrap(), "Aino");
    laptop.type_code(new[1]).await;
    assert_eq!(laptop.name().await.unwrap(), "Eero");

    class.lead("unlock", ("", "")).await;
    assert_ne!(class.code().await, door);
}

#[tokio::test]
async fn a_personal_code_is_in_no_file_and_no_log_and_wrong_ones_are_limited() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    let (code, guesser) = (class.pupils[0].personal_code().await, class.stranger());
    guesser.open(&format!("/join/{code}")).await;
    assert!(!server.files_holding("Aino").is_empty());
    for written in [code.clone(), code.replace('-', ""), code.to_lowercase()] {
        assert!(server.files_holding(&written).is_empty() && !server.log().contains(&written));
    }
    let mut guesses = 0;
    while guesser.type_code("AAAA-AAAA-AAAA").await.status == 404 {
        guesses += 1;
        assert!(guesses < 1000);
    }
    assert_eq!(guesser.type_code(&code).await.status, 429);
}

#[tokio::test]
async fn the_next_pupil_at_a_shared_computer_gets_nothing_of_the_first() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    let (computer, code) = (&class.pupils[0], class.pupils[0].personal_code().await);
    class.start("homework", "lesson mirror").await;
    computer.homework(1, &[("exercise", "1"), ("cell", "a3")]).await;
    let not_aino = [("do", "sign_out"), ("member", "1")];
    computer.press(&not_aino).await;
    assert!(!computer.get("").await.text.contains("Aino"));
    assert!(!computer.open("/classes").await.text.contains("7B"));
    computer.press(&[("do", "join"), ("name", "Eero")]).await;
    // Aino's old page is still open in another tab.
    computer.press(&not_aino).await;
    assert_eq!(computer.name().await.unwrap(), "Eero");
    assert_ne!(computer.personal_code().await, code);
    assert_eq!(computer.get("/members/1").await.status, 403);

    computer.type_code(&code).await;
    assert!(computer.get("").await.text.contains("1 of 3 right at once"));
}

#[tokio::test]
async fn the_teachers_link_lasts_even_through_forget_until_it_is_replaced() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    let link = between(&class.teacher.get("/link").await.text, "/resume#", "\"").to_owned();
    let resume = format!("{}/resume", class.teacher.path);
    class.teacher.post("/forget", &[]).await;
    assert_eq!(class.teacher.get("/screen").await.status, 403);
    let [phone, laptop, thief] = [(); 3].map(|()| class.stranger());
    for device in [&phone, &laptop] {
        assert_eq!(device.post(&resume, &[("link", &link)]).await.status, 303);
    }
    let mut screen = laptop.socket("/screen/live").await;
    screen.html_until("Aino").await;

    phone.press(&[("do", "replace_link")]).await;
    assert_eq!([laptop.get("/screen").await.status, phone.get("/screen").await.status], [403, 200]);
    screen.html_until(&format!(r#"data-live="{}">"#, laptop.path)).await;
    assert_eq!(thief.post(&resume, &[("link", &link)]).await.status, 403);
    let new = between(&phone.get("/link").await.text, "/resume#", "\"").to_owned();
    assert!(!phone.get("/screen").await.text.contains(&new));
    assert_eq!(laptop.post(&resume, &[("link", &new)]).await.status, 303);
}

#[tokio::test]
async fn a_pupil_reads_no_other_name_and_a_stranger_none() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino", "Eero"]).await;
    class.start("homework", "lesson mirror").await;
    class.pupils[0].homework(1, &[("exercise", "1"), ("cell", "a3")]).await;
    let pages = "/live /live?set=1 ?all /screen /screen/live /members /members/1 /results.csv /link /ask \
                 /cards?batch=0 /homework/1";
    for reader in [&class.pupils[1], &class.stranger()] {
        for rest in pages.split(' ') {
            assert!(!reader.get(rest).await.text.contains("Aino"), "{rest}");
        }
        assert!(!reader.socket("/screen/live").await.next_html().await.contains("Aino"));
        for action in
            "lock keep delete remove rename new_cards replace_link delete_activity go_over"
                .split(' ')
        {
            let fields = [
                ("do", action),
                ("member", "1"),
                ("name", "X"),
                ("activity", "1"),
                ("question", "1-1"),
            ];
            assert_eq!(reader.press(&fields).await.status, 403, "{action}");
        }
    }
    assert!(class.teacher.get("/members/1").await.text.contains("Aino"));
}

#[tokio::test]
async fn forget_signs_a_pupil_out_and_leaves_their_place() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    let code = class.pupils[0].personal_code().await;
    class.pupils[0].post("/forget", &[]).await;
    eventually(async || server.number("SELECT count(*) FROM class_keys").await == 1).await;
    assert_eq!(class.pupils[0].name().await, None);
    let phone = class.stranger();
    phone.type_code(&code).await;
    assert_eq!(phone.name().await.unwrap(), "Aino");
}

#[tokio::test]
async fn a_page_that_one_pupil_left_open_stores_nothing_for_the_next() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    let computer = &class.pupils[0];
    class.start("homework", "lesson mirror").await;
    let homework = computer.get("/homework/1").await.text;
    class.start("ask", "mirror").await;
    let question = computer.get("").await.text;
    computer.press(&[("do", "sign_out"), ("member", "1")]).await;
    computer.press(&[("do", "join"), ("name", "Eero")]).await;

    for (page, rest) in [(homework, "/homework/1"), (question, "")] {
        let inputs = between(&page, r#"<form id="move""#, "<span").split(r#"name=""#).skip(1);
        let fields = inputs
            .map(|input| (input.split('"').next().unwrap(), between(input, r#"value=""#, "\"")));
        let fields: Vec<_> = fields.chain([("cell", "a1")]).collect();
        let reply = computer.post(&format!("{}{rest}", computer.path), &fields).await;
        assert!(reply.text.contains("Somebody else has signed in"), "{rest}");
    }
    assert_eq!(server.number("SELECT count(*) FROM answers").await, 0);
    computer.press(&[("do", "code_saved"), ("member", "1")]).await;
    assert!(computer.get("").await.text.contains("data-personal-code"));
}

#[tokio::test]
async fn a_teacher_who_tries_a_pupils_code_does_not_take_their_place() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    let reply = class.teacher.type_code(&class.pupils[0].personal_code().await).await;
    assert!(reply.text.contains("signed in as the class’s teacher"));
    assert!(class.teacher.get("/members/1").await.text.contains("Devices signed in: 1."));
}
