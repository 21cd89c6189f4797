//! `nimsum backup` and `nimsum restore`. `store.rs` takes a backup during play.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use crate::support::{
    Database, Finish, Running, Server, exit_of, run,
    server::{nimsum, signal},
    wait_until,
};

/// What the command printed, as an error if it failed.
fn command(name: &str, file: &Path, database: &str) -> Result<String, String> {
    let output = nimsum().arg(name).arg(file).env("NIMSUM_DATABASE", database).finish();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(said) } else { Err(said) }
}

#[track_caller]
fn refuses(result: Result<String, String>, cause: &str) {
    assert!(
        result.as_ref().is_err_and(|said| said.contains(cause) && said.lines().count() == 1),
        "{result:?}"
    );
}

#[test]
fn a_restore_waits_for_the_server_and_keeps_what_it_replaces() {
    let database = Database::sqlite();
    let (server, file) = (Server::on(&database, &[]), database.folder().join("it's a backup.db"));
    let mut browser = server.browser();
    browser.start("rows=4");
    command("backup", &file, &database.address).unwrap();
    refuses(command("backup", &file, &database.address), "exists already");
    refuses(command("restore", &file, &database.address), "stop nimsum first");
    assert_eq!(browser.start("rows=5").rows(), [5]);

    // After this crash, the last game is only in the -wal file.
    drop(server);
    let said = command("restore", &file, &database.address).unwrap();
    command("restore", &file, &database.address).unwrap();
    let kept = said.split("file, as ").nth(1).unwrap().trim();
    for (path, sticks) in [(&*database.address, 4), (kept, 5)] {
        let server = Server::spawn(nimsum().args(["--database", path]));
        assert_eq!(browser.at(&server.url).get("/").rows(), [sticks]);
    }
}

#[test]
fn a_wrong_or_damaged_file_changes_nothing() {
    let (database, other) = (Database::sqlite(), Database::sqlite());
    let file = other.folder().join("backup");
    refuses(command("backup", &file, &database.address), "there is no file");
    Server::on(&database, &[]).browser().start("");
    refuses(
        command("backup", &other.folder().join("gone/backup"), &database.address),
        "create it first",
    );
    command("backup", &file, &database.address).unwrap();
    let (whole, before) = (fs::read(&file).unwrap(), fs::read(&database.address).unwrap());

    other.execute("CREATE TABLE recipes (name TEXT)");
    let mut newer = whole.clone();
    // This is the last byte of the header's user_version.
    newer[63] = 99;
    let mut torn = whole.clone();
    torn[2048..4096].fill(7);
    for (bytes, cause) in [
        (Vec::new(), "as a nimsum database"),
        (b"words ".repeat(200), "as a nimsum database"),
        (fs::read(&other.address).unwrap(), "as a nimsum database"),
        (whole[..whole.len() / 2].to_vec(), "malformed"),
        (torn, "damaged"),
        (newer, "newer version"),
    ] {
        fs::write(&file, bytes).unwrap();
        refuses(command("restore", &file, &database.address), cause);
    }
    refuses(command("restore", Path::new(&database.address), &database.address), "database itself");
    assert_eq!(fs::read(&database.address).unwrap(), before);
    assert_eq!(fs::read_dir(database.folder()).unwrap().count(), 1);
}

#[test]
fn a_released_database_is_restored_on_a_new_machine() {
    let (database, old) = (Database::sqlite(), Database::sqlite());
    fs::write(&old.address, include_bytes!("../fixtures/format-1.db")).unwrap();
    old.execute("UPDATE nimsum_sessions SET expires = unixepoch() + 3600");
    command("restore", Path::new(&old.address), &database.address).unwrap();
    crate::upgrade::check_release_1_player(&database);
}

#[test]
fn on_postgres_both_name_the_right_tool() {
    for (name, tool) in [("backup", "pg_dump"), ("restore", "pg_restore")] {
        refuses(command(name, Path::new("nim.dump"), "postgres://nim:hunter2@localhost/nim"), tool);
    }
}

#[test]
fn a_backup_can_be_piped_into_a_restore() {
    let [old, new] = [(); 2].map(|()| Database::sqlite());
    let server = Server::on(&old, &[]);
    let mut browser = server.browser();
    browser.start("rows=4");
    let mut backup = nimsum()
        .args(["backup", "-", "--database", &old.address])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    run(nimsum()
        .args(["restore", "-", "--database", &new.address])
        .stdin(backup.stdout.take().unwrap()));
    assert!(exit_of(&mut backup).success() && fs::read_dir(new.folder()).unwrap().count() == 1);
    let restored = Server::on(&new, &[]);
    assert_eq!(browser.at(&restored.url).get("/").rows(), [4]);
}

#[test]
#[cfg(unix)]
fn a_restore_follows_a_link_whose_target_has_been_lost() {
    let [database, link, backup] = [(); 3].map(|()| Database::sqlite());
    drop(Server::on(&backup, &[]));
    std::os::unix::fs::symlink(&database.address, &link.address).unwrap();
    command("restore", Path::new(&backup.address), &link.address).unwrap();
    assert!(Path::new(&link.address).is_symlink() && database.count("players") == 0);
}

#[test]
fn a_copy_without_its_schema_number_is_restored_and_starts() {
    let current = Database::sqlite();
    Server::on(&current, &[]).browser().start("rows=4");
    assert_eq!(current.count("players"), 1);
    let fixture =
        |number| format!("{}/tests/fixtures/format-{number}.db", env!("CARGO_MANIFEST_DIR"));
    for original in [fixture(1), fixture(2), fixture(3), current.address.clone()] {
        let [dump, database] = [(); 2].map(|()| Database::sqlite());
        fs::copy(&original, &dump.address).unwrap();
        dump.execute("PRAGMA user_version = 0");
        command("restore", Path::new(&dump.address), &database.address).unwrap();
        assert!(database.count("players") > 0, "{original}");
        for each in [&database, &dump] {
            assert_eq!(Server::on(each, &[]).browser().start("rows=3").rows(), [3]);
        }
    }
}

#[test]
fn a_copy_on_which_the_site_would_not_start_replaces_nothing() {
    for (harm, cause) in [
        ("DROP TABLE nimsum_codes", "lacks some"),
        ("DROP TABLE nimsum_codes; PRAGMA user_version = 0", "would not start"),
        ("CREATE TABLE nimsum_class_parts (other)", "would not start"),
    ] {
        let [backup, database] = [(); 2].map(|()| Database::sqlite());
        fs::write(&backup.address, include_bytes!("../fixtures/format-3.db")).unwrap();
        backup.execute(harm);
        refuses(command("restore", Path::new(&backup.address), &database.address), cause);
        assert_eq!(fs::read_dir(database.folder()).unwrap().count(), 0);
    }
}

#[test]
#[cfg(unix)]
fn an_interrupted_copy_leaves_nothing_behind() {
    let database = Database::sqlite();
    let entries = || fs::read_dir(database.folder()).unwrap().flatten();
    for name in ["INT", "HUP", "TERM", "KILL"] {
        let mut restore = nimsum();
        restore.args(["restore", "-", "--database", &database.address]).stdin(Stdio::piped());
        let mut restore = Running(restore.stderr(Stdio::null()).spawn().unwrap());
        let _input = restore.0.stdin.take();
        wait_until(|| entries().any(|it| fs::read_dir(it.path()).unwrap().count() == 2));
        signal(&restore.0, name);
        assert!(!exit_of(&mut restore.0).success());
        assert_eq!(entries().count(), usize::from(name == "KILL"), "{name}");
    }
    // The next copy in that folder removes what the killed one left.
    let other = Database::sqlite();
    drop(Server::on(&other, &[]));
    command("backup", Path::new(&database.address), &other.address).unwrap();
    assert_eq!(entries().count(), 1);
}

#[test]
#[ignore = "needs script"]
fn a_backup_never_passes_through_a_terminal() {
    let database = Database::sqlite();
    drop(Server::on(&database, &[]));
    for name in ["backup", "restore"] {
        let line =
            format!("{} {name} - --database {}", env!("CARGO_BIN_EXE_nimsum"), database.address);
        let output = Command::new("script").args(["-qec", &line, "/dev/null"]).finish();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stdout).contains("-T"));
    }
}

#[test]
#[ignore = "needs unshare, and the right to make a mount namespace"]
fn a_full_disk_is_backed_up_and_a_read_only_folder_is_restored_from() {
    let [stopped, disk, first, second] = [(); 4].map(|()| Database::sqlite());
    Server::on(&stopped, &[]).browser().start("rows=4");
    assert_eq!(stopped.count("players"), 1);
    let script = r#"mount -t tmpfs -o size=1m none "$DISK"
        cp "$STOPPED" "$DISK/nim.db"
        cat /dev/zero >"$DISK/filler" 2>/dev/null || true
        TMPDIR=$DISK "$0" backup - --database "$DISK/nim.db" | "$0" restore - --database "$FIRST"
        rm -f "$DISK"/nim.db-*
        mount -o remount,bind,ro "$DISK"
        "$0" restore "$DISK/nim.db" --database "$SECOND""#;
    run(Command::new("unshare")
        .args(["--mount", "--map-root-user", "sh", "-ec"])
        .args([script, env!("CARGO_BIN_EXE_nimsum")])
        .env("DISK", disk.folder())
        .envs([
            ("STOPPED", &stopped.address),
            ("FIRST", &first.address),
            ("SECOND", &second.address),
        ]));
    assert_eq!([first.count("players"), second.count("players")], [1, 1]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_nightly_script_runs_again_and_again_and_deletes_only_old_backups() {
    let (database, folder) = (Database::sqlite(), tempfile::tempdir().unwrap());
    let server = Server::on(&database, &[]);
    let mut player = server.browser();
    player.start("rows=4,5");
    let old = std::fs::File::create(folder.path().join("2020-01-01.db")).unwrap();
    old.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    let programs = std::path::Path::new(env!("CARGO_BIN_EXE_nimsum")).parent().unwrap();
    for _ in 0..2 {
        let mut script = std::process::Command::new("sh");
        script.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/nimsum-backup"));
        script.env("NIMSUM_BACKUPS", folder.path()).env("NIMSUM_DATABASE", &database.address);
        let output =
            script.env("PATH", format!("{}:/usr/bin:/bin", programs.display())).output().unwrap();
        assert!(
            output.status.success() && output.stdout.is_empty() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
    let backups = Vec::from_iter(std::fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()));
    assert!(backups.len() == 2 && !folder.path().join("2020-01-01.db").exists());

    let restored = Database::sqlite();
    crate::support::run(
        nimsum().arg("restore").arg(&backups[1]).args(["--database", &restored.address]),
    );
    let other = Server::on(&restored, &[]);
    assert_eq!(player.at(&other.url).get("/").rows(), [4, 5]);
}
