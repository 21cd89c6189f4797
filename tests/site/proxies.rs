//! The public URL, and the documented configurations in real proxies.

use std::{
    collections::{BTreeSet, VecDeque},
    process::{Command, Stdio},
};

use crate::support::{
    Browser, METRICS, Running, Server, class::Class, free_port, make_certificate, project_file,
    wait_until,
};

/// Plays a game, then follows every kind of link, form, asset and redirect. None may leave the
/// site.
pub fn play_and_crawl(server: &Server, browser: &mut Browser) {
    let page = browser.get("");
    let (wins, losses) = browser.finish(page).score();
    assert_eq!(wins + losses, 1);

    crate::matches::news_reaches_a_waiting_page(server, browser);

    let site = format!("{}/", browser.site);
    // All languages share the files.
    let files = format!("{}/static/", browser.site.trim_end_matches("/en"));
    let mut queue = VecDeque::from([
        browser.start("opponent=remote"),
        browser.get("/embed"),
        browser.get("/review"),
        browser.get("/"),
        browser.start("opponent=perfect&rows=12,12"),
    ]);
    let mut seen = BTreeSet::new();
    // Some pages link on for ever, so each path is visited once with each set of field names.
    let mut is_new = |url: &url::Url, fields: Vec<&String>| {
        let is_inside = url.as_str().starts_with(&site) || url.as_str().starts_with(&files);
        assert!(is_inside, "{url} is outside {site}");
        seen.insert(format!(
            "{} {:?} {fields:?}",
            url.path(),
            url.query_pairs().map(|(name, _)| name).collect::<Vec<_>>()
        ))
    };
    // Last, since the forms still in the queue belong to the player that these end.
    let (mut forget, mut leave) = (None, None);
    while let Some(page) = queue.pop_front() {
        // A form left empty is refused, which is an answer too.
        assert!(
            page.code == 200 || page.code == 400 && page.has("#error"),
            "{} gave {}",
            page.url,
            page.code
        );
        is_new(&page.url, Vec::new());
        // The menu of languages and an invitation leave the language on purpose.
        for element in
            page.select(":is(a, link):not([hreflang], #invite), meta[property='og:image']")
        {
            let url =
                page.url.join(element.attr("href").or(element.attr("content")).unwrap()).unwrap();
            if is_new(&url, Vec::new()) && element.attr("id") != Some("wait") {
                let linked = browser.open(url);
                assert_eq!(linked.code, 200, "{} from {}", linked.url, page.url);
                queue.push_back(linked);
            }
        }
        for form in
            page.select("button:not([disabled])").into_iter().map(|button| page.form_of(button))
        {
            if is_new(
                &form.action,
                [&"form".into()].into_iter().chain(form.fields.keys()).collect(),
            ) {
                if form.action.path().ends_with("/forget") {
                    forget = Some(form);
                } else if form.action.path().ends_with("/leave") {
                    leave = Some(form);
                } else if form.fields.get("do").is_none_or(|action| action != "delete") {
                    queue.push_back(browser.submit(&form));
                }
            }
        }
    }
    let leaving = browser.submit(&leave.unwrap());
    browser.follow_refreshes(leaving).says("#status", "You have left");
    browser.submit(&forget.unwrap()).says("#status", "has been deleted");
    assert!(browser.cookies.is_empty());
    for path in
        ["/undo", "/reset", "/learn/marienbad", "/analyse.json", "/sheet", "/static/preview"]
    {
        assert!(seen.iter().any(|seen| seen.contains(path)), "never reached {path}");
    }
}

#[test]
fn every_link_and_form_works_with_no_proxy() {
    let server = Server::with(&[METRICS]);
    play_and_crawl(&server, &mut server.browser());
}

#[test]
fn the_public_url_decides_prefix_cookie_origin_and_shared_links() {
    let server = Server::with(&["--public-url", "https://Example.org:8443/games/nim/"]);
    for path in ["/games/nim", "/games/nim/", "/games/nim?hint=why", "/"] {
        assert_eq!(
            server.browser().get(path).attribute("#board form", "action"),
            "/games/nim/move"
        );
    }
    for path in ["/healthz", "/readyz", "/games/nim/healthz", "/games/nim/readyz"] {
        assert_eq!(server.browser().get(path).code, 200);
    }
    assert_eq!(server.browser().get("/games/nimble").code, 404);
    server
        .browser()
        .get("/teach?rows=2")
        .says("#class-link", "https://example.org:8443/games/nim/start?rows=2&");

    let post_from = |origin| {
        let mut browser = server.browser().with_header("origin", origin);
        browser.send(browser.url("/new"), Some("")).unwrap()
    };
    let response = post_from("https://example.org:8443");
    assert!(response.header("location").starts_with("/games/nim/?turn="));
    assert!(
        response
            .header("set-cookie")
            .contains("; HttpOnly; SameSite=Lax; Secure; Path=/games/nim;")
    );
    assert_eq!(post_from("https://example.org").code, 403);
}

#[test]
fn with_no_public_url_https_is_taken_from_the_proxy() {
    let server = Server::with(&[METRICS]);
    let mut browser = server.browser().with_header("x-forwarded-proto", "https");
    browser.get("/teach?rows=2").says("#class-link", "https://127.0.0.1");
    let posted = browser.send(browser.url("/new"), Some("")).unwrap();
    assert!(posted.header("set-cookie").contains("SameSite=Lax; Secure"));
}

#[test]
fn only_named_origins_may_frame_the_site() {
    let policy =
        |server: &Server| server.browser().get("/").header("content-security-policy").to_owned();
    assert!(policy(&Server::start()).ends_with("frame-ancestors 'none'"));
    let origins = "https://Home.example.org:443/, http://192.0.2.1:7575";
    let server =
        Server::with(&["--frame-ancestors", origins, "--public-url", "https://example.org"]);
    assert!(
        policy(&server).ends_with("frame-ancestors https://home.example.org http://192.0.2.1:7575")
    );
    let mut browser = server.browser();
    let posted = browser.send(browser.url("/new"), Some("")).unwrap();
    assert!(posted.header("set-cookie").contains("SameSite=None; Secure"));
}

#[test]
fn instances_on_one_host_keep_their_own_cookies() {
    let sites =
        [("http://localhost", ""), ("http://localhost/b", "/b"), ("http://localhost:81", "")];
    let servers = sites.map(|(url, prefix)| (Server::with(&["--public-url", url]), prefix));
    let mut browser = Browser::new("");
    for (sticks, (server, prefix)) in (1..).zip(&servers) {
        browser = browser.at(&format!("{}{prefix}", server.url));
        browser.start(&format!("rows={sticks}"));
    }
    for (sticks, (server, prefix)) in (1..).zip(&servers) {
        assert_eq!(browser.at(&format!("{}{prefix}", server.url)).get("/").rows(), [sticks]);
    }
}

#[test]
fn a_secure_cookie_that_never_comes_back_has_the_setting_named_in_the_log() {
    let server = Server::with(&["--public-url", "https://example.org"]);
    server.browser().start("").says("#error", "cookie");
    assert!(server.log().contains("check --public-url"));
}

/// Runs the documented root and sub-path configurations, each over plain HTTP and over TLS.
/// `adapt` gets one with its scheme and port, and returns the whole file.
fn through(language: &str, command: &str, adapt: impl Fn(&str, &str, u16) -> String) {
    let docs = project_file("docs/hosting.md");
    let blocks: Vec<_> =
        docs.split("```").filter_map(|block| block.strip_prefix(language)).collect();
    assert_eq!(blocks.len(), 2);
    for (block, prefix) in blocks.into_iter().zip(["", "/games/nim"]) {
        for scheme in ["http", "https"] {
            let (folder, port) = (tempfile::tempdir().unwrap(), free_port());
            let site = format!("{scheme}://localhost:{port}{prefix}");
            let server = Server::with(&["--public-url", &site, METRICS]);
            make_certificate(&mut Command::new("openssl"), folder.path());
            let block =
                block.replace("nim.example.org", "localhost").replace("example.org", "localhost");
            std::fs::write(
                folder.path().join("config"),
                adapt(&block.replace("127.0.0.1:3000", server.address()), scheme, port),
            )
            .unwrap();

            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec {command}")])
                .current_dir(&folder)
                .env("HOME", folder.path());
            let _proxy = Running(shell.stderr(Stdio::null()).spawn().unwrap());
            let certificate = std::fs::read(folder.path().join("site.pem")).unwrap();
            let mut browser = Browser::trusting(&site, Some(&certificate));
            wait_until(|| {
                browser.send(browser.url("/healthz"), None).is_ok_and(|page| page.code == 200)
            });
            play_and_crawl(&server, &mut browser);
        }
    }
}

const NGINX: &str = "nginx -p \"$PWD\" -c config -e stderr";

fn nginx_file(block: &str, scheme: &str, port: u16) -> String {
    let listen = format!("127.0.0.1:{port}{}", if scheme == "https" { " ssl" } else { "" });
    let block = block.replace("443 ssl", &listen).replace("/etc/ssl/", "");
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    format!(
        "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {folders} {block} }}"
    )
}

#[test]
#[ignore = "needs nginx and openssl"]
fn the_documented_nginx_configurations_work() {
    through("nginx", NGINX, nginx_file);
}

#[test]
#[ignore = "needs nginx"]
fn nginx_reaches_a_unix_socket_and_its_forwarded_addresses_are_believed() {
    let (folder, port) = (tempfile::tempdir().unwrap(), free_port());
    let (site, socket) = (format!("http://localhost:{port}"), folder.path().join("http"));
    let socket = socket.to_str().unwrap();
    let _server = Server::with(&[
        "--listen",
        &format!("unix:{socket}"),
        "--public-url",
        &site,
        "--rate-limit",
        "2",
    ]);
    let docs = project_file("docs/hosting.md");
    let pass = docs.split('`').find(|code| code.starts_with("proxy_pass http://unix:")).unwrap();
    let block = format!(
        "server {{ listen 443 ssl; location / {{ {} proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for; }} }}",
        pass.replace("/run/nimsum/http", socket)
    );
    std::fs::write(folder.path().join("config"), nginx_file(&block, "http", port)).unwrap();
    let nginx =
        Command::new("sh").args(["-c", &format!("exec {NGINX}")]).current_dir(&folder).spawn();
    let _nginx = Running(nginx.unwrap());
    let mut browser = Browser::new(&site);
    wait_until(|| browser.send(browser.url("/"), None).is_ok());

    // nginx adds its client, on loopback, which is trusted in turn.
    let mut first = browser.with_header("x-forwarded-for", "192.0.2.1");
    assert_eq!([(); 3].map(|()| first.start("").code), [200, 200, 429]);
    assert_eq!(browser.with_header("x-forwarded-for", "192.0.2.2").start("rows=2").rows(), [2]);
}

#[test]
#[ignore = "needs Traefik and openssl"]
fn the_documented_traefik_configurations_work() {
    // The first line of the file names the port, which Traefik takes only as a flag.
    let command = "traefik --global.checknewversion=false --global.sendanonymoususage=false \
        --entrypoints.web.address=$(cp config nim.yaml; sed -n '1s/# //p' config) --providers.file.filename=nim.yaml >/dev/null";
    through("yaml", command, |block, scheme, port| {
        let block = if scheme == "https" { block.into() } else { block.replace(", tls: {}", "") };
        format!(
            "# 127.0.0.1:{port}{block}tls: {{ certificates: [{{ certFile: site.pem, keyFile: site.key }}] }}"
        )
    });
}

#[test]
#[ignore = "needs Caddy and openssl"]
fn the_documented_caddy_configurations_work() {
    through("caddyfile", "caddy run --config config --adapter caddyfile", |block, scheme, port| {
        let certificate = if scheme == "https" { "tls site.pem site.key" } else { "" };
        let block = block.replace(
            "localhost {",
            &format!("{scheme}://localhost:{port} {{\nbind 127.0.0.1\n{certificate}"),
        );
        format!("{{\nadmin off\nauto_https off\n}}\n{block}")
    });
}

/// The text of the school's recipe between `start` and the end of its here-document.
fn from_the_recipe(start: &str) -> String {
    let recipe = project_file("docs/school.md");
    recipe.split_once(start).unwrap().1.split_once("\nEND").unwrap().0.into()
}

#[test]
#[ignore = "needs nginx and Caddy"]
fn no_documented_proxy_logs_a_teachers_key_even_while_the_site_is_down() {
    for is_caddy in [true, false] {
        let (folder, port) = (tempfile::tempdir().unwrap(), free_port());
        let site = format!("http://localhost:{port}");
        let server = Server::with(&["--public-url", &site, "--log-level", "debug"]);
        let (config, command) = if is_caddy {
            let file = from_the_recipe("Caddyfile <<END\n")
                .replace("$ADDRESS {", &format!("{site} {{\nbind 127.0.0.1"));
            (file.replacen('{', "{\nadmin off", 1), "caddy run --config config --adapter caddyfile")
        } else {
            let docs = project_file("docs/hosting.md");
            let block = docs.split("```").find_map(|block| block.strip_prefix("nginx")).unwrap();
            make_certificate(&mut Command::new("openssl"), folder.path());
            (nginx_file(block, "http", port).replacen("access_log off", "access_log log", 1), NGINX)
        };
        std::fs::write(
            folder.path().join("config"),
            config.replace("127.0.0.1:3000", server.address()),
        )
        .unwrap();
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec {command} 2>>log")])
            .current_dir(&folder)
            .env("HOME", folder.path());
        let _proxy = Running(shell.spawn().unwrap());
        let mut browser = Browser::new(&site);
        wait_until(|| {
            browser.send(browser.url("/readyz"), None).is_ok_and(|page| page.body.trim() == "ok")
        });

        let link = Class::make(&browser, "").make_key();
        let key = link.path_segments().unwrap().next_back().unwrap();
        assert_eq!(browser.open(link.clone()).code, 200);
        assert!(!server.log().contains(key));
        drop(server);
        assert_eq!(browser.open(link.clone()).code, 502);
        std::thread::sleep(std::time::Duration::from_millis(200));
        assert!(!std::fs::read_to_string(folder.path().join("log")).unwrap().contains(key));
    }
}
