//! A class of 512 that answers questions, and a teacher's grid after a year of homework. The limits
//! are on, and everybody is behind one address.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use misere_solver::{Exercise, Solver, course};

use crate::SECOND;
use crate::figures::{median, percentile};
use crate::harness::{Postgres, Server};
use crate::page::{between, new_cookie, post};
use crate::protocol::Site;
use crate::socket::Socket;

const FULL_CLASS: usize = 512;
const USUAL_CLASS: usize = 40;

pub async fn teaching() {
    println!("{FULL_CLASS} pupils and the seven questions of the ready set, on SQLite");
    let server = Server::start(&[]);
    questions(&Site::misere(&[&server])).await;
    println!("the same on two servers with PostgreSQL");
    let postgres = Postgres::start();
    let servers = [(); 2].map(|()| Server::start(&["--database", &postgres.url]));
    questions(&Site::misere(&[&servers[0], &servers[1]])).await;
    println!("the teacher's page with {USUAL_CLASS} pupils, who have answered every set");
    grid().await;
}

struct Class<'a> {
    site: &'a Site,
    path: String,
    teacher: String,
    /// The pupils' cookies.
    pupils: Vec<String>,
}

impl Class<'_> {
    async fn with_pupils(site: &Site, count: usize) -> Class<'_> {
        let teacher = new_cookie();
        let path = post(site, "/classes", &teacher, &[]).await.url().path().to_owned();
        let joins = stream::iter(0..count).map(async |number| {
            let (cookie, name) = (new_cookie(), format!("Pupil {number}"));
            post(site, &path, &cookie, &[("do", "join"), ("name", &name)]).await;
            cookie
        });
        let pupils = joins.buffered(32).collect().await;
        Class { site, path, teacher, pupils }
    }

    async fn give_ready_set(&self, how: &str) {
        let id = self.path.strip_prefix("/classes/").unwrap();
        let form = [("class", id), ("do", how), ("topic", "mirror")];
        post(self.site, "/activities", &self.teacher, &form).await;
    }

    /// Opens a page's socket. The numbers take the servers in turn.
    async fn socket(&self, number: usize, cookie: &str, rest: &str) -> Socket {
        let server = &self.site.urls[number % self.site.urls.len()];
        let url = format!("{server}{}{rest}/live?page-lang=en", self.path);
        let mut socket = Socket::open(&url, Some(("cookie", cookie))).await;
        socket.read().await;
        socket
    }

    async fn read(&self, rest: &str) -> String {
        let request = self.site.http.get(format!("{}{}{rest}", self.site.urls[0], self.path));
        let response = request.header("cookie", &self.teacher).send().await.unwrap();
        response.error_for_status().unwrap().text().await.unwrap()
    }
}

/// A right move and a wrong one for each exercise of the ready set.
fn ready_moves() -> Vec<[&'static str; 2]> {
    let mut solver = Solver::new();
    let moves = course::mirror_set().into_iter().map(|game| {
        let exercise = Exercise::of(solver.analyse(game.position())).unwrap();
        let wrong = game.position().legal_moves().find(|&mv| !exercise.is_right(mv)).unwrap();
        [exercise.best_move(), wrong].map(|mv| mv.notation(game.rules()))
    });
    moves.collect()
}

async fn read_until(socket: &mut Socket, text: &str) -> String {
    loop {
        let html = socket.read().await;
        if html.contains(text) {
            return html;
        }
    }
}

/// Presses, and returns how long each page took to show what `shown` gives for its number.
async fn time_press(
    press: impl Future<Output = ()>,
    pages: &mut [Socket],
    shown: impl Fn(usize) -> String,
) -> Vec<Duration> {
    let began = Instant::now();
    let waits = pages.iter_mut().enumerate().map(async |(number, page)| {
        read_until(page, &shown(number)).await;
        began.elapsed()
    });
    tokio::join!(press, join_all(waits)).1
}

async fn questions(site: &Site) {
    let class = Class::with_pupils(site, FULL_CLASS).await;
    let mut screen = class.socket(0, &class.teacher, "/screen").await;
    let mut pages = Vec::new();
    for (number, cookie) in class.pupils.iter().enumerate() {
        pages.push(class.socket(number, cookie, "").await);
    }

    let (mut delays, mut acknowledgements, mut refused) = (Vec::new(), Vec::new(), 0);
    let asked = |number: usize| move |_| format!("Question {number} of 7");
    delays.extend(time_press(class.give_ready_set("ask"), &mut pages, asked(1)).await);
    let moves = ready_moves();
    for (number, cells) in (1..).zip(&moves) {
        // Every other question is answered by everybody at the same moment.
        let spread = if number % 2 == 1 { 5 * SECOND } else { Duration::ZERO };
        let answers = pages.iter_mut().enumerate().map(async |(pupil, page)| {
            tokio::time::sleep(spread * pupil as u32 / FULL_CLASS as u32).await;
            let began = Instant::now();
            page.write(format!("question=1-{number}&cell={}&sent={number}", cells[pupil % 2]))
                .await;
            let html = read_until(page, r#"id="answer""#).await;
            (began.elapsed(), html.contains(&format!("You chose {}", cells[pupil % 2])))
        });
        for (time, was_taken) in join_all(answers).await {
            acknowledgements.push(time);
            refused += usize::from(!was_taken);
        }
        read_until(&mut screen, &format!("{FULL_CLASS} of {FULL_CLASS} have answered")).await;

        let reveal = screen.write(format!("question=1-{number}&do=reveal&sent=1"));
        let verdict = |pupil: usize| format!(r#"data-verdict="{}""#, ["right", "wrong"][pupil % 2]);
        delays.extend(time_press(reveal, &mut pages, verdict).await);
        let tally = read_until(&mut screen, "data-votes").await;
        assert_eq!(tally.matches(&format!(r#"data-votes="{}""#, FULL_CLASS / 2)).count(), 2);

        let next = screen.write(format!("question=1-{number}&do=next&sent=2"));
        delays.extend(match number < moves.len() {
            true => time_press(next, &mut pages, asked(number + 1)).await,
            false => {
                time_press(next, &mut pages, |pupil| format!("{} of 7 right", [7, 0][pupil % 2]))
                    .await
            }
        });
    }
    let results = class.read("/results.csv").await;
    assert_eq!(results.matches(",1,1,1\r\n").count(), moves.len() * FULL_CLASS / 2);
    assert_eq!(results.matches(",0,1,0\r\n").count(), moves.len() * FULL_CLASS / 2);

    delays.sort();
    acknowledgements.sort();
    let [median, p99] = [50, 99].map(|percent| percentile(&acknowledgements, percent));
    println!(
        "  {refused} of {} answers refused; median {median:.0?}, p99 {p99:.0?}",
        acknowledgements.len()
    );
    let [median, p99, slowest] = [50, 99, 100].map(|percent| percentile(&delays, percent));
    println!(
        "  from the teacher's press to a page: median {median:.0?}, p99 {p99:.0?}, slowest {slowest:.0?}"
    );
}

/// Homework for a year is given in seconds, so the limits are off until the pages are timed.
async fn grid() {
    let moves = ready_moves();
    let mut timed = Vec::new();
    for sets in [20, 200] {
        let mut server = Server::start_with_env(&[], &[("MISERE_RATE_LIMIT", "off")]);
        let site = Site::misere(&[&server]);
        let class = Class::with_pupils(&site, USUAL_CLASS).await;
        for set in 1..=sets {
            class.give_ready_set("homework").await;
            let path = format!("{}/homework/{set}", class.path);
            let work = class.pupils.iter().enumerate().map(async |(pupil, cookie)| {
                for (number, cells) in (1..).zip(&moves) {
                    let form = [("exercise", &*format!("{number}")), ("cell", cells[pupil % 2])];
                    post(&site, &path, cookie, &form).await;
                }
            });
            join_all(work).await;
        }
        let Class { path, teacher, .. } = class;
        server.terminate();
        server.revive_with(&["--rate-limit", "on"]);
        timed.push((Site::misere(&[&server]), path, teacher, Vec::new(), server));
    }
    for _ in 0..201 {
        for (site, path, teacher, times, _) in &mut timed {
            let class =
                Class { site, path: path.clone(), teacher: teacher.clone(), pupils: Vec::new() };
            let began = Instant::now();
            let page = class.read("").await;
            times.push(began.elapsed().as_secs_f64() * 1000.0);
            let totals = between(&page, r#"id="totals""#, "</div>").unwrap();
            assert_eq!(totals.matches("20 of 40").count(), moves.len());
        }
    }
    let [few, many] = [0, 1].map(|index| median(timed[index].3.clone()));
    println!("  {few:.2} ms with 20 sets, {many:.2} ms with 200, {:.2}×", many / few);
}
