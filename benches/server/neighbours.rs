//! What other clients, and the sweeper, do to the slowest moves.

use std::{path::Path, time::Duration};

use crate::{
    Contender,
    load::{self, Task},
    median,
};

const ROUNDS: usize = 3;
const EACH_RUN: Duration = Duration::from_secs(1);

pub fn floods(contender: &mut Contender) {
    let address = contender.server.address();
    let mut largest = contender.server.browser();
    let mut finished = contender.server.browser();
    let rows = ["31"; 10].join(",");
    largest.start(&format!("rows={rows}"));
    let game = finished.start(&format!("rows={rows}&opponent=friend"));
    finished.finish(game);
    let [largest, finished] =
        [largest, finished].map(|browser| browser.cookies["nimsum"].stripped().to_string());
    let teacher = crate::classes::busy_class(&contender.server);
    let (live, csv) = (format!("{}/live", teacher.path), format!("{}/results.csv", teacher.path));
    let teacher = teacher.teacher.cookies["nimsum"].stripped().to_string();
    let huge = format!("/analyse?rows={}", ["999999999999"; 63].join(","));
    let drawn_sum = format!("/analyse?pins=30&queen=20,20&rows={rows}");
    let largest_sum = format!("/analyse?pins={}&queen=100,100&rows={rows}", ["1"; 299].join(","));
    let floods = [
        ("`/rules`", "/rules", ""),
        ("`/teach`, with a QR code", "/teach?rows=random", ""),
        ("`/theory`, largest search", "/theory?rows=8&sticks=13", ""),
        ("`/lost`, three rows of 63", "/lost?rows=3&sticks=63", ""),
        ("`/sheet`, 36 hard", "/sheet?count=36&grade=hard", ""),
        ("`/analyse`, 63 huge rows", &huge, ""),
        ("`/analyse.json`, the same", &huge.replace("analyse", "analyse.json"), ""),
        ("`/puzzle`, hard", "/puzzle?seed=7&grade=hard", ""),
        ("The largest board, with a hint", "/?hint=moves", &largest),
        ("`/analyse`, the largest sum that is drawn", &drawn_sum, ""),
        ("`/analyse`, 299 runs and the furthest queen", &largest_sum, ""),
        ("The longest review", "/review", &finished),
        ("The live view of 60 pupils", &live, &teacher),
        ("Their CSV", &csv, &teacher),
        ("The largest file", "/static/preview.0.png", ""),
        ("`/readyz`", "/readyz", ""),
    ];
    load::prepare(address, &mut contender.players, Task::Move);
    let mut round = || {
        floods.map(|(_, path, cookie)| {
            let _flood = load::Flood::start(address, path, cookie);
            load::measure_few(address, &mut contender.players, EACH_RUN).p99.as_secs_f64()
        })
    };
    let rounds = [(); ROUNDS].map(|()| round());
    println!(
        "\n| 32 connections repeat | A move's 99th percentile | Of that beside `/rules` |\n|---|---|---|"
    );
    for (index, (name, ..)) in floods.iter().enumerate() {
        let p99 = median(rounds.iter().map(|round| round[index] * 1e3));
        let ratio = median(rounds.iter().map(|round| round[index] / round[0]));
        println!("| {name} | {p99:.1} ms | {ratio:.2} |");
    }
}

pub fn sweep(usual: &mut Contender, folder: &Path) {
    let mut swept = Contender::sqlite("", &folder.join("expired.db"), 1_002_000, -31_000_000);
    let left = || {
        let count = "SELECT sessions FROM nimsum_count";
        let connection = rusqlite::Connection::open(folder.join("expired.db")).unwrap();
        connection.query_row(count, [], |row| row.get::<_, i64>(0)).unwrap()
    };
    for contender in [&mut *usual, &mut swept] {
        load::prepare(contender.server.address(), &mut contender.players, Task::Move);
    }
    let (mut ratios, mut rates) = ([Vec::new(), Vec::new()], Vec::new());
    for _ in 0..5 {
        let p99s = |Contender { server, players, .. }: &mut Contender| {
            let many = load::measure(server.address(), players, Task::Move, EACH_RUN);
            [many, load::measure_few(server.address(), players, EACH_RUN)].map(|sample| sample.p99)
        };
        let before = left();
        let during = p99s(&mut swept);
        rates.push((before - left()) as f64 / (2 * EACH_RUN).as_secs_f64());
        // Stopped, so that it does not disturb the server that it is compared with.
        swept.signal("STOP");
        for (index, usual) in p99s(usual).into_iter().enumerate() {
            ratios[index].push(during[index].div_duration_f64(usual));
        }
        swept.signal("CONT");
    }
    assert!(left() > 100_000, "the sweep ended before the benchmark did");
    let [many, few] = ratios.map(|ratios| median(ratios.into_iter()));
    let rate = median(rates.into_iter());
    println!(
        "\nWhile a million expired rows are swept, at {rate:.0} a second, a move's 99th percentile is {many:.2} times its usual value with 32 connections, and {few:.2} times with 4."
    );
}
