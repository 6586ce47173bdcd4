//! Folders that cannot be written to.

use std::{fs, io};

use ahop::engine::Level;
use ahop::game::{GameId, Origin};
use ahop::saves::{Reply, Request, RestoreError, Saves, StorageError};

use crate::support::*;

#[test]
fn with_no_folder_play_goes_on_and_can_be_exported() {
    let mut window = Window::start(Err(io::ErrorKind::NotFound.into()));
    assert_eq!(window.load(), Saves::default());
    window.fill();
    let expected = Window::open(&filled_folder()).everything();
    assert_eq!(window.everything(), expected);
    let export = window.export();
    assert_eq!(window.restore(&export), Err(RestoreError::NotSaved));

    let folder = folder();
    let mut elsewhere = Window::open(&folder);
    assert_eq!(elsewhere.restore(&export), added(3));
    assert_eq!(elsewhere.everything(), expected);

    window.send(Request::DiscardGame(GameId(3)));
    assert_eq!(window.load().games, []);
    assert_eq!(window.news(), [Reply::Error(StorageError::Refused)]);
}

#[test]
fn a_save_that_cannot_be_opened_holds_up_only_what_needs_it() {
    let folder = folder();
    let records = folder.path().join("records.json");
    fs::create_dir(&records).unwrap();
    let mut window = Window::open(&folder);
    window.save(&finished(1, Origin::Level, 5));
    window.save(&new_game(2, Origin::Level));
    assert_eq!(Window::open(&folder).load().games, [new_game(2, Origin::Level)]);

    fs::remove_dir(records).unwrap();
    window.storage.flush();
    assert_eq!(window.news(), [Reply::Error(StorageError::Refused), Reply::SavingAgain]);
    assert!(Window::open(&folder).load().records.best(Level::Easy).is_some());
}

#[cfg(target_os = "linux")]
mod real {
    use std::fs::Permissions;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::path::Path;
    use std::process::Command;
    use std::{env, thread};

    use rustix::process::{Resource, Rlimit, Uid, geteuid, getrlimit, setrlimit};

    use super::*;

    /// Plays in a filled folder that refuses writes until `mend` is called.
    fn play_through(error: StorageError, mut window: Window, folder: &Path, mend: impl FnOnce()) {
        let before = files(folder);
        let mut game = window.load().games.remove(0);
        while game.finished.is_none() {
            game = solve(&game, 1, 1);
            window.save(&game);
        }
        window.save(&new_game(4, Origin::Level));
        let played = window.everything();
        assert_eq!(played.0.games, [new_game(4, Origin::Level)]);
        assert_eq!(played.0.records.best(Level::Easy), Some(game.elapsed));
        assert_eq!(played.2[0], Some(game));
        assert_eq!(window.news(), [Reply::Error(error)]);
        assert_eq!(files(folder), before);

        mend();
        window.storage.flush();
        assert_eq!(window.news(), [Reply::SavingAgain]);
        assert_eq!(Window::open(&folder).everything(), played);
    }

    #[test]
    fn a_full_disk_loses_nothing() {
        let folder = filled_folder();
        let temporary = folder.path().join("writing.tmp");
        symlink("/dev/full", &temporary).unwrap();
        let mend = || fs::remove_file(&temporary).unwrap();
        play_through(StorageError::Full, Window::open(&folder), folder.path(), mend);
    }

    /// The limit is the whole process's, so the test runs itself again as a child.
    #[test]
    fn a_write_that_is_cut_short_loses_nothing() {
        if env::var_os("AHOP_TEST_CHILD").is_none() {
            let child = Command::new("sh")
                .args(["-c", r#"trap '' XFSZ; exec "$0" a_write_that_is_cut_short"#])
                .arg(env::current_exe().unwrap())
                .env("AHOP_TEST_CHILD", "1")
                .output();
            let report = String::from_utf8(child.unwrap().stdout).unwrap();
            return assert!(report.contains("ok. 1 passed"), "{report}");
        }
        let (folder, usual) = (filled_folder(), getrlimit(Resource::Fsize));
        setrlimit(Resource::Fsize, Rlimit { current: Some(100), ..usual }).unwrap();
        let mend = || setrlimit(Resource::Fsize, usual).unwrap();
        play_through(StorageError::Full, Window::open(&folder), folder.path(), mend);
    }

    #[test]
    fn a_read_only_folder_is_read_and_loses_nothing() {
        let folder = filled_folder();
        let chmod = |mode| {
            let status = Command::new("chmod").args(["-R", mode]).arg(folder.path()).status();
            assert!(status.unwrap().success());
        };
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        chmod("a+rX,a-w");
        let path = folder.path().to_owned();
        // Root ignores permissions. Storage's thread inherits the user of the one that starts it.
        let unprivileged = thread::spawn(move || {
            if geteuid().is_root() {
                rustix::thread::set_thread_uid(Uid::from_raw(65534)).unwrap();
            }
            Window::open(&path)
        });
        let window = unprivileged.join().unwrap();
        play_through(StorageError::Refused, window, folder.path(), || chmod("a+w"));
    }
}
