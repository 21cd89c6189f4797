//! Five thousand players waiting for their friends' moves.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::{Duration, Instant},
};

use crate::{
    memory, serve,
    support::{Browser, Database, METRICS, Server, wait_until},
};

const WAITING: usize = 5000;
const MOVES: usize = 200;

pub fn measure(name: &str, database: &Database) {
    rlimit::increase_nofile_limit(4 * WAITING as u64).unwrap();
    let replicas = [(); 2].map(|()| serve(database));
    let site = replicas[0].browser();
    let start = |_| {
        let mut host = site.clone();
        let invited = host.send(host.url("/new"), Some("opponent=remote")).unwrap();
        let path = invited.header("location").split('?').next().unwrap().to_owned();
        site.clone().send(site.url(&path), Some("do=join")).unwrap();
        (host, path)
    };
    let mut matches: Vec<(Browser, String)> = (0..WAITING).map(start).collect();
    // The joins must have left the window in which changes are looked for.
    std::thread::sleep(Duration::from_secs(7));

    let before = memory(&replicas[0], "VmRSS:");
    let wait = |(_, path): &(Browser, String)| {
        let mut stream = TcpStream::connect(replicas[0].address()).unwrap();
        write!(stream, "GET {path}/news?version=2 HTTP/1.1\r\nhost: nim\r\n\r\n").unwrap();
        stream
    };
    let mut waiters: Vec<TcpStream> = matches.iter().map(wait).collect();
    let began = Instant::now();
    std::thread::sleep(Duration::from_secs(1));
    let each = (memory(&replicas[0], "VmRSS:") - before) / WAITING as f64;

    let queries = database.is_postgres().then(|| {
        // The server reports its counts up to a second late.
        let count = || {
            database.text("SELECT sum(xact_commit) FROM pg_stat_database").parse::<f64>().unwrap()
        };
        let before = count();
        std::thread::sleep(Duration::from_secs(3));
        format!("{:.0}", (count() - before) / 3.0)
    });

    let mut pairs = matches.iter_mut().zip(&mut waiters).rev();
    let [same, across] = replicas.each_ref().map(|replica| {
        let mut times: Vec<_> = std::thread::scope(|scope| {
            let moves = pairs.by_ref().take(MOVES).map(|((host, path), waiter)| {
                std::thread::sleep(Duration::from_millis(7));
                scope.spawn(move || {
                    let (mut host, started) = (host.at(&replica.url), Instant::now());
                    host.send(host.url(path), Some("turn=2&move=row1-take1")).unwrap();
                    let mut status = [0; 12];
                    waiter.read_exact(&mut status).unwrap();
                    assert_eq!(&status, b"HTTP/1.1 204");
                    started.elapsed()
                })
            });
            moves.collect::<Vec<_>>().into_iter().map(|each| each.join().unwrap()).collect()
        });
        times.sort_unstable();
        times[MOVES * 99 / 100].as_secs_f64() * 1e3
    });
    assert!(began.elapsed() < Duration::from_secs(12), "the holds ran out");
    println!(
        "| {name} | {same:.0} ms | {across:.0} ms | {each:.1} KB | {} |",
        queries.unwrap_or_default()
    );
}

/// The memory of teachers who wait on their classes' live views, beside as many waiting players.
pub fn teachers() {
    const EACH: usize = 3000;
    rlimit::increase_nofile_limit(4 * WAITING as u64).unwrap();
    let cost = |path: &str, form: &str, view: &str| {
        let server = Server::with(&["--rate-limit", "0", METRICS]);
        let request = |_| {
            let mut browser = server.browser();
            let made = browser.send(browser.url(path), Some(form)).unwrap();
            let page = made.header("location").split(['?', '#']).next().unwrap();
            let shown = browser.get(&format!("{page}{view}"));
            let (news, cookie) =
                (shown.attribute("img.vh", "src"), browser.cookies["nimsum"].stripped());
            format!("GET {news} HTTP/1.1\r\nhost: nim\r\ncookie: {cookie}\r\n\r\n")
        };
        let requests: Vec<String> = (0..EACH).map(request).collect();
        let before = memory(&server, "VmRSS:");
        let wait = |request: &String| {
            let mut stream = TcpStream::connect(server.address()).unwrap();
            stream.write_all(request.as_bytes()).unwrap();
            stream
        };
        let _waiters: Vec<TcpStream> = requests.iter().map(wait).collect();
        wait_until(|| server.metric("nimsum_long_polls") as usize == EACH);
        std::thread::sleep(Duration::from_secs(7));
        (memory(&server, "VmRSS:") - before) / EACH as f64
    };
    let (player, teacher) = (cost("/new", "opponent=remote", ""), cost("/teach", "", "/live"));
    println!(
        "\nOf {EACH} who wait, a player costs {player:.1} KB and a teacher {teacher:.1} KB: {:.2} times as much.",
        teacher / player
    );
}
