//! Players who make legal moves, over raw connections so that they cost little themselves.

use std::time::{Duration, Instant};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    sync::oneshot,
    task::JoinSet,
};

use crate::support::Browser;

pub const PLAYERS: usize = 2000;
const CONNECTIONS: usize = 32;
/// Perfect mirrors on two equal rows, so a player knows the board without asking for it.
const MIRROR: u64 = 31;

#[derive(Clone, Copy, Debug)]
pub enum Task {
    /// The default board, one move in.
    Page,
    /// The post alone, against Perfect on two rows.
    Move,
    /// The post and the page that follows, on the default board against Easy.
    MoveAndPage,
}

impl Task {
    pub fn setup(self) -> String {
        match self {
            Self::Move => format!("rows={MIRROR},{MIRROR}&opponent=perfect"),
            Self::Page | Self::MoveAndPage => "rows=1,3,5,7".into(),
        }
    }
}

#[derive(Default)]
pub struct Player {
    cookie: String,
    /// For a pupil: the path of their class, whose game they play.
    class: Option<String>,
    turn: u64,
    /// A row that has sticks, or `None` when the game is over.
    row: Option<usize>,
    left: u64,
}

impl Player {
    pub fn pupil(browser: &Browser, class: &str) -> Self {
        Self { class: Some(class.into()), ..Self::of(browser) }
    }

    pub fn of(browser: &Browser) -> Self {
        let cookie = browser.cookies.values().map(|cookie| cookie.stripped().to_string()).collect();
        Self { cookie, ..Self::default() }
    }
}

pub struct Sample {
    pub rate: f64,
    pub p99: Duration,
}

struct Connection {
    stream: TcpStream,
    buffer: Vec<u8>,
}

impl Connection {
    /// Sends a request, notes any cookie and turn in the response, and returns its body.
    async fn exchange(&mut self, player: &mut Player, target: &str, form: Option<&str>) -> &[u8] {
        let common = format!("{target} HTTP/1.1\r\nhost: nim\r\ncookie: {}\r\n", player.cookie);
        let request = match form {
            Some(form) => format!(
                "POST {common}content-type: application/x-www-form-urlencoded\r\ncontent-length: {}\r\n\r\n{form}",
                form.len()
            ),
            None => format!("GET {common}\r\n"),
        };
        self.stream.write_all(request.as_bytes()).await.unwrap();
        self.buffer.clear();
        loop {
            assert!(self.stream.read_buf(&mut self.buffer).await.unwrap() > 0);
            let mut headers = [httparse::EMPTY_HEADER; 16];
            let mut response = httparse::Response::new(&mut headers);
            let httparse::Status::Complete(head) = response.parse(&self.buffer).unwrap() else {
                continue;
            };
            let header = |name| {
                response
                    .headers
                    .iter()
                    .find(|header| header.name == name)
                    .map(|header| str::from_utf8(header.value).unwrap())
            };
            if self.buffer.len()
                < head + header("content-length").unwrap().parse::<usize>().unwrap()
            {
                continue;
            }
            assert_eq!(response.code, Some(if form.is_some() { 303 } else { 200 }));
            if let Some(cookie) = header("set-cookie").filter(|_| player.cookie.is_empty()) {
                player.cookie = cookie.split(';').next().unwrap().into();
            }
            if let Some(location) = header("location") {
                // A move that was not applied adds a notice here, and stops the benchmark.
                assert!(!location.contains("notice"));
                player.turn = location.split(['=', '&', '#']).nth(1).unwrap().parse().unwrap();
            }
            return &self.buffer[head..];
        }
    }

    async fn begin(&mut self, player: &mut Player, task: Task) {
        match player.class.clone() {
            Some(class) => self.exchange(player, &class, Some("do=task")).await,
            None => self.exchange(player, "/new", Some(&task.setup())).await,
        };
        (player.row, player.left) = (Some(1), MIRROR);
        if matches!(task, Task::Page) {
            self.take_one(player, 4).await;
        }
    }

    async fn take_one(&mut self, player: &mut Player, row: usize) {
        self.exchange(player, "/move", Some(&format!("turn={}&move=row{row}-take1", player.turn)))
            .await;
    }

    /// One page or one move. Starting the next game takes time but counts for nothing.
    async fn step(&mut self, player: &mut Player, task: Task) -> Option<Duration> {
        let started = Instant::now();
        match (task, player.row) {
            (Task::Page, _) => drop(self.exchange(player, "/", None).await),
            (_, None) => {
                self.begin(player, task).await;
                return None;
            }
            (Task::Move, Some(row)) => {
                self.take_one(player, row).await;
                player.left -= 1;
                player.row = player.row.filter(|_| player.left > 0);
            }
            (Task::MoveAndPage, Some(row)) => {
                self.take_one(player, row).await;
                let page = self.exchange(player, &format!("/?turn={}", player.turn), None).await;
                let rows = str::from_utf8(page).unwrap().split_once("data-rows=\"").unwrap().1;
                player.row =
                    rows[..7].split(',').position(|sticks| sticks != "0").map(|index| index + 1);
            }
        }
        Some(started.elapsed())
    }
}

/// Shares the players out among the connections. With no `duration`, each begins a game.
fn drive(
    address: &str,
    players: &mut Vec<Player>,
    task: Task,
    duration: Option<Duration>,
    count: usize,
) -> Vec<Duration> {
    tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap().block_on(async {
        let until = duration.map(|duration| Instant::now() + duration);
        let mut connections = JoinSet::new();
        for remaining in (1..=count).rev() {
            let mut share = players.split_off(players.len() - players.len() / remaining);
            let mut connection = Connection {
                stream: TcpStream::connect(address).await.unwrap(),
                buffer: Vec::with_capacity(1 << 16),
            };
            connections.spawn(async move {
                let mut times = Vec::new();
                for index in (0..share.len()).cycle().take(if until.is_some() {
                    usize::MAX
                } else {
                    share.len()
                }) {
                    match until {
                        Some(until) if Instant::now() >= until => break,
                        Some(_) => times.extend(connection.step(&mut share[index], task).await),
                        None => connection.begin(&mut share[index], task).await,
                    }
                }
                (share, times)
            });
        }
        let (shares, times): (Vec<_>, Vec<_>) = connections.join_all().await.into_iter().unzip();
        players.extend(shares.into_iter().flatten());
        times.concat()
    })
}

pub fn create_players(address: &str) -> Vec<Player> {
    let mut players = (0..PLAYERS).map(|_| Player::default()).collect();
    prepare(address, &mut players, Task::Page);
    players
}

pub fn prepare(address: &str, players: &mut Vec<Player>, task: Task) {
    drive(address, players, task, None, CONNECTIONS);
}

pub fn measure(address: &str, players: &mut Vec<Player>, task: Task, duration: Duration) -> Sample {
    sample(|| drive(address, players, task, Some(duration), CONNECTIONS))
}

/// Moves from too few connections to hold one another up.
pub fn measure_few(address: &str, players: &mut Vec<Player>, duration: Duration) -> Sample {
    sample(|| drive(address, players, Task::Move, Some(duration), 4))
}

fn sample(run: impl FnOnce() -> Vec<Duration>) -> Sample {
    let started = Instant::now();
    let mut times = run();
    let rate = times.len() as f64 / started.elapsed().as_secs_f64();
    times.sort_unstable();
    Sample { rate, p99: times[times.len() * 99 / 100] }
}

/// Connections that repeat one GET, on a thread of their own, until this is dropped.
pub struct Flood(Option<(oneshot::Sender<()>, std::thread::JoinHandle<()>)>);

impl Flood {
    pub fn start(address: &str, path: &str, cookie: &str) -> Self {
        let (stop, stopped) = oneshot::channel();
        let asked = [address, path, cookie].map(String::from);
        let flood = async move {
            let mut connections = JoinSet::new();
            for [address, path, cookie] in std::iter::repeat_n(asked, CONNECTIONS) {
                connections.spawn(async move {
                    let stream = TcpStream::connect(address).await.unwrap();
                    let mut connection = Connection { stream, buffer: Vec::with_capacity(1 << 16) };
                    let mut reader = Player { cookie, ..Player::default() };
                    loop {
                        connection.exchange(&mut reader, &path, None).await;
                    }
                });
            }
            let _ = stopped.await;
            assert!(connections.try_join_next().is_none(), "a page was refused");
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
        Self(Some((stop, std::thread::spawn(move || runtime.block_on(flood)))))
    }
}

impl Drop for Flood {
    fn drop(&mut self) {
        let (stop, thread) = self.0.take().unwrap();
        drop(stop);
        thread.join().unwrap();
    }
}
