//! No client and no pupil stops the others.

use std::{io::Write, net::TcpStream};

use crate::support::{METRICS, Server, class::Class, wait_until};

#[test]
fn a_pupil_who_guesses_codes_shuts_no_classmate_out() {
    let server = Server::start();
    let school = server.browser().with_header("x-forwarded-for", "192.0.2.1");
    let class = Class::make(&school, "");
    let wrong = if class.code() == "BBBBB" { "/c/CCCCC" } else { "/c/BBBBB" };
    while school.clone().get(wrong).code == 404 {}
    (1..=50).for_each(|number| class.join(&mut school.clone(), number));
}

#[test]
fn a_class_joins_and_plays_on_after_one_pupil_has_used_up_its_posts() {
    let server = Server::with(&["--rate-limit", "10"]);
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut flooder = class.pupil(1);
    let allowed = (0..100).take_while(|_| flooder.post("/new", "rows=3").code == 200).count();
    assert!((10..30).contains(&allowed), "{allowed}");
    assert_eq!(server.browser().post("/new", "").code, 429);
    assert_eq!(flooder.post("/c/K7M4P", "seat=2").code, 429, "a made-up class earns no posts");

    (2..=20).for_each(|number| class.win(&mut class.pupil(number)));
    assert_eq!(class.order("Free this number", "seat=1").code, 200);
    assert_eq!(class.roster().iter().map(|line| line[1]).sum::<u64>(), 19);
}

#[test]
fn one_browser_keeps_two_of_its_six_connections_for_pages() {
    let server = Server::with(&[METRICS]);
    let mut host = server.browser();
    let paths = [(); 6].map(|()| host.start("opponent=remote").url.path().to_owned());
    let cookie = host.cookies["nimsum"].stripped().to_string();
    let _waiting = paths.each_ref().map(|path| {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        write!(stream, "GET {path}/news?version=1 HTTP/1.1\r\nhost: x\r\ncookie: {cookie}\r\n\r\n")
            .unwrap();
        stream
    });
    wait_until(|| server.metric(r#"/news",status="204""#) == 2);
    assert_eq!(server.metric("nimsum_long_polls"), 4);
    assert!(host.get(&paths[5]).header("refresh").starts_with("10;"));
    let mut other = server.browser();
    assert!(other.start("opponent=remote").header("refresh").starts_with("0;"));
}
