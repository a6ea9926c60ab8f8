//! Sitting down and moving, in our protocol and in boardgame.io's, which runs over Socket.IO.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use misere_rules::Move;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::harness::Server;
use crate::usage;

/// The servers under test. A table's host uses the first, and its guest the last.
#[derive(Clone)]
pub struct Site {
    pub urls: Vec<String>,
    pub processes: Vec<u32>,
    pub is_baseline: bool,
    pub http: reqwest::Client,
}

pub struct Seat {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// On boardgame.io: the match, the player and their credentials.
    identity: Option<[Value; 3]>,
}

impl Site {
    pub fn misere(servers: &[&Server]) -> Site {
        let (urls, processes) = servers.iter().map(|it| (it.url.clone(), it.process.id())).unzip();
        Site::new(urls, processes, false)
    }

    pub fn new(urls: Vec<String>, processes: Vec<u32>, is_baseline: bool) -> Site {
        let http = reqwest::Client::builder().no_proxy().pool_idle_timeout(Duration::from_secs(2));
        Site { urls, processes, is_baseline, http: http.build().unwrap() }
    }

    pub fn cpu(&self) -> Duration {
        self.processes.iter().map(|&id| usage::cpu(id)).sum()
    }

    pub fn resident_kb(&self) -> f64 {
        self.processes.iter().map(|&id| usage::resident_kb(id)).sum()
    }

    async fn post(&self, path: &str, body: Value) -> Value {
        let answer = self.http.post(format!("{}{path}", self.urls[0])).json(&body).send().await;
        answer.unwrap().error_for_status().unwrap().json().await.unwrap()
    }

    pub async fn table(&self) -> [Seat; 2] {
        if self.is_baseline {
            let created = self.post("/games/misere/create", json!({"numPlayers": 2})).await;
            let id = &created["matchID"];
            return [self.join_baseline(id, "0").await, self.join_baseline(id, "1").await];
        }
        let host = self.post("/api/v1/tables", json!({"rules": "5x5-misere"})).await;
        let path = format!("/api/v1/tables/{}", host["table"]["id"].as_str().unwrap());
        let guest = self.post(&format!("{path}/join"), json!({})).await;
        let connect = async |server: &String, seated: &Value| {
            let mut seat =
                Seat::open(&format!("{server}{path}/socket"), seated["token"].as_str()).await;
            seat.see(0).await;
            seat
        };
        [connect(&self.urls[0], &host).await, connect(self.urls.last().unwrap(), &guest).await]
    }

    async fn join_baseline(&self, id: &Value, player: &str) -> Seat {
        let path = format!("/games/misere/{}/join", id.as_str().unwrap());
        let joined = self.post(&path, json!({"playerID": player, "playerName": player})).await;
        let credentials = &joined["playerCredentials"];
        let url = format!("{}/socket.io/?EIO=4&transport=websocket", self.urls[0]);
        let mut seat = Seat::open(&url, None).await;
        seat.identity = Some([id.clone(), json!(player), credentials.clone()]);
        seat.read().await;
        seat.write("40/misere,".into()).await;
        seat.read().await;
        seat.write(format!("42/misere,{}", json!(["sync", id, player, credentials, 2]))).await;
        while !seat.read().await.contains(r#"["sync""#) {}
        seat
    }
}

impl Seat {
    pub async fn open(url: &str, token: Option<&str>) -> Seat {
        let mut request = url.replacen("http", "ws", 1).into_client_request().unwrap();
        if let Some(token) = token {
            request
                .headers_mut()
                .insert("authorization", format!("Bearer {token}").parse().unwrap());
        }
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let socket = tokio_tungstenite::connect_async_with_config(request, Some(config), true);
        Seat { socket: socket.await.unwrap().0, identity: None }
    }

    async fn write(&mut self, text: String) {
        self.socket.send(Message::text(text)).await.unwrap();
    }

    async fn read(&mut self) -> String {
        loop {
            match self.socket.next().await.unwrap().unwrap() {
                Message::Text(ping) if ping == "2" => self.write("3".into()).await,
                Message::Text(text) => return text.to_string(),
                _ => {}
            }
        }
    }

    pub async fn send(&mut self, mv: Move, ply: usize) {
        let text = match &self.identity {
            None => json!({"type": "move", "move": mv.cell.to_string(), "game": 1, "ply": ply})
                .to_string(),
            Some([id, player, credentials]) => {
                let payload = json!({
                    "type": "mark", "args": [mv.cell.index()], "playerID": player, "credentials": credentials,
                });
                let action = json!({"type": "MAKE_MOVE", "payload": payload});
                format!("42/misere,{}", json!(["update", action, ply, id, player]))
            }
        };
        self.write(text).await;
    }

    /// The position after this many moves, and once the game is over its winner.
    pub async fn see(&mut self, plies: usize) -> (String, Option<Value>) {
        loop {
            let text = self.read().await;
            let message: Value =
                serde_json::from_str(text.trim_start_matches("42/misere,")).unwrap();
            assert_ne!(message["type"], "error", "{text}");
            let (table, state) = (&message["table"], &message[2]);
            if table["moves"].as_array().is_some_and(|moves| moves.len() == plies) {
                return (
                    table["position"].as_str().unwrap().into(),
                    table["result"].get("winner").cloned(),
                );
            }
            if message[0] == "update" && state["_stateID"] == plies {
                let mark = |cell: &Value| {
                    cell.as_str().map_or('.', |it| if it == "0" { 'x' } else { 'o' })
                };
                let rows = state["G"]["cells"].as_array().unwrap().chunks(5).rev();
                let rows: Vec<String> = rows.map(|row| row.iter().map(mark).collect()).collect();
                return (rows.join("/"), state["ctx"]["gameover"].get("winner").cloned());
            }
        }
    }
}
