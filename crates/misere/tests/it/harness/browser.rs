use reqwest::Method;

use super::{Reply, Server, Table};

/// A browser without scripts.
pub struct Browser<'a> {
    server: &'a Server,
    pub cookie: String,
}

impl Browser<'_> {
    pub async fn new(server: &Server) -> Browser<'_> {
        Browser { server, cookie: server.get("/").await.cookie() }
    }

    pub fn request(&self, method: Method, path: &str) -> reqwest::RequestBuilder {
        self.server.request(method, path).header("cookie", &self.cookie)
    }

    pub async fn get(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).await
    }

    pub async fn press(&self, path: &str, form: &[(&str, &str)]) -> Reply {
        Reply::to(self.request(Method::POST, path).form(form)).await
    }

    pub async fn create(&self) -> (String, Table) {
        let path = self.press("/", &[]).await.header("location").to_owned();
        let id = path.strip_prefix("/t/").unwrap().to_owned();
        (path, Table { server: self.server.url.clone(), id, host: "".into(), guest: "".into() })
    }
}
