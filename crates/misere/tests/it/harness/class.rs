//! A class, as browsers without scripts use it.

use reqwest::Method;

use super::{Reply, Server, Socket, request};

pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).unwrap_or_else(|| panic!("no {start} in {text}"));
    rest.split_once(end).unwrap().0
}

/// One browser at a class's address. It does not borrow the server, which a test may kill.
#[derive(Clone)]
pub struct Pupil {
    pub server: String,
    pub path: String,
    pub cookie: String,
}

impl Pupil {
    pub fn through(&self, server: &Server) -> Pupil {
        Pupil { server: server.url.clone(), ..self.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> reqwest::RequestBuilder {
        request(method, format!("{}{path}", self.server)).header("cookie", &self.cookie)
    }

    /// Gets the class's page, or with `rest` one below it.
    pub async fn get(&self, rest: &str) -> Reply {
        self.open(&format!("{}{rest}", self.path)).await
    }

    pub async fn open(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, form: &[(&str, &str)]) -> Reply {
        Reply::to(self.request(Method::POST, path).form(form)).await
    }

    pub async fn press(&self, form: &[(&str, &str)]) -> Reply {
        self.post(&self.path, form).await
    }

    pub async fn socket(&self, rest: &str) -> Socket {
        let url = format!("{}{}{rest}", self.server, self.path);
        Socket::open(&url, &[("cookie", &self.cookie)]).await.unwrap()
    }

    pub async fn answer(&self, question: &str, cell: &str) -> Reply {
        self.press(&[("question", question), ("cell", cell)]).await
    }

    pub async fn homework(&self, activity: u32, form: &[(&str, &str)]) -> Reply {
        self.post(&format!("{}/homework/{activity}", self.path), form).await
    }

    pub async fn personal_code(&self) -> String {
        between(&self.get("").await.text, "data-personal-code>", "<").to_owned()
    }

    pub async fn type_code(&self, code: &str) -> Reply {
        self.post("/join", &[("code", code)]).await
    }

    /// The name on the browser's own page, if it is a member's.
    pub async fn name(&self) -> Option<String> {
        let page = self.get("").await.text;
        page.contains(r#"id="who""#)
            .then(|| between(&page, r#"<b class="about"><bdi>"#, "<").into())
    }
}

pub struct Class {
    /// The teacher's browser.
    pub teacher: Pupil,
    pub pupils: Vec<Pupil>,
}

impl Class {
    pub async fn with_pupils(server: &Server, names: &[&str]) -> Class {
        let mut teacher =
            Pupil { server: server.url.clone(), path: String::new(), cookie: new_cookie() };
        teacher.path = teacher.post("/classes", &[("title", "7B")]).await.header("location").into();
        let mut class = Class { teacher, pupils: Vec::new() };
        for name in names {
            let pupil = class.stranger();
            assert_eq!(pupil.press(&[("do", "join"), ("name", name)]).await.status, 303);
            class.pupils.push(pupil);
        }
        class
    }

    pub fn id(&self) -> &str {
        self.teacher.path.strip_prefix("/classes/").unwrap()
    }

    pub fn stranger(&self) -> Pupil {
        Pupil { cookie: new_cookie(), ..self.teacher.clone() }
    }

    pub async fn code(&self) -> String {
        between(&self.teacher.get("").await.text, r#"data-code=""#, "\"").to_owned()
    }

    /// Posts the form that starts an activity.
    pub async fn try_to_start(&self, fields: &[(&str, &str)]) -> Reply {
        self.teacher.post("/activities", &[&[("class", self.id())], fields].concat()).await
    }

    /// `how` is `ask`, `homework` or `tournament`.
    pub async fn start(&self, how: &str, topic: &str) {
        let reply = self.try_to_start(&[("do", how), ("topic", topic)]).await;
        assert_eq!(reply.status, 303, "{}", reply.text);
    }

    /// Opens a tournament's lobby, and returns the path of its page.
    pub async fn open_tournament(&self) -> String {
        self.start("tournament", "").await;
        self.teacher.get("/screen").await.header("location").to_owned()
    }

    /// Presses one of the teacher's buttons, with the field that it needs.
    pub async fn lead(&self, action: &str, field: (&str, &str)) {
        let reply = self.teacher.press(&[("do", action), field]).await;
        assert_eq!(reply.status, 303, "{}", reply.text);
    }

    /// The lines of the results in which something was tried, without the set's title.
    pub async fn results(&self) -> Vec<String> {
        let file = self.teacher.get("/results.csv").await.text;
        let tried = file.lines().skip(1).filter(|line| !line.ends_with(r#""",0,0,0"#));
        tried.map(|line| line.split_once("\",").unwrap().1.replace('"', "")).collect()
    }
}

fn new_cookie() -> String {
    format!("misere={:032x}", rand::random::<u128>())
}
