//! `ahop-cli print`, run as a user runs it.

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::reader::Pdf;
use crate::{ADDRESS, givens, items, link};

/// A folder that holds `in.txt` and an earlier `out.pdf`.
struct Folder(TempDir);

impl Folder {
    fn new(input: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("in.txt"), input).unwrap();
        fs::write(folder.path().join("out.pdf"), "earlier").unwrap();
        Self(folder)
    }

    fn print(&self, arguments: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ahop-cli"));
        command.current_dir(&self.0).arg("print").args(arguments.split(' ')).output().unwrap()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn the_options_reach_the_pages_and_nothing_is_said() {
    let puzzles = givens(&items(3));
    let folder = Folder::new(&format!("{} # 첫 문제\n{}\n", puzzles[0], puzzles[1..].join("\n")));
    let options = "--per-page 2 --answers --paper letter --language ko --title 주말";
    let run = folder.print(&format!("in.txt --output out.pdf {options} --address {ADDRESS}"));
    assert!(run.status.success() && run.stdout.is_empty() && run.stderr.is_empty(), "{run:?}");
    let pdf = Pdf::read(&folder.read("out.pdf"));
    assert_eq!((pdf.pages.len(), pdf.size), (3, [612.0, 792.0]));
    assert_eq!(pdf.pages[0].words()[..4], ["주말", "첫 문제", "1", "보통"]);
    assert_eq!(pdf.pages[1].codes, [link(ADDRESS, &puzzles[2])]);

    let run = folder.print(&format!("in.txt --output - --address {ADDRESS} --no-qr"));
    assert!(Pdf::read(&run.stdout).pages[0].codes.is_empty());
}

#[test]
fn progress_is_printed_only_on_request() {
    let puzzle = &givens(&items(1))[0];
    let folder = Folder::new(&format!(":0000:x:{}:::", puzzle.replacen('.', "+5", 1)));
    let grids = |arguments| Pdf::read(&folder.print(arguments).stdout).grids();
    assert_eq!(grids("in.txt -o -"), [puzzle.as_str()]);
    assert_eq!(grids("in.txt -o - --progress"), [puzzle.replacen('.', "5", 1)]);
}

#[test]
fn bad_lines_are_reported_and_the_rest_are_printed() {
    let puzzles = givens(&items(2));
    let (short, clashing) = (&puzzles[0][1..], format!("{:.<81}", 44));
    let folder = Folder::new(&[&puzzles[0], short, &clashing, &puzzles[1]].join("\n"));
    let run = folder.print("in.txt -o out.pdf");
    let faults = String::from_utf8(run.stderr).unwrap();
    assert_eq!((run.status.code(), faults.lines().count()), (Some(1), 2), "{faults}");
    assert!(faults.contains("in.txt: Line 2: ") && faults.contains("in.txt: Line 3: "));
    assert_eq!(Pdf::read(&folder.read("out.pdf")).grids(), puzzles);
}

#[test]
fn a_failed_run_says_why_and_changes_no_file() {
    let puzzle = &givens(&items(1))[0];
    for (input, arguments, status, cause) in [
        ("", "in.txt -o out.pdf", 1, "out.pdf was not written: there is no puzzle"),
        ("123", "in.txt -o out.pdf", 1, "out.pdf was not written"),
        (puzzle, "missing.txt -o out.pdf", 1, "missing.txt: "),
        (puzzle, "in.txt -o missing/out.pdf", 1, "missing/out.pdf was not written"),
        (puzzle, "in.txt -o .", 1, ". was not written"),
        (puzzle, "in.txt -o ./in.txt", 1, "holds the puzzles"),
        (puzzle, "in.txt -o out.pdf --per-page 3", 2, "1, 2, 4, 6"),
        (puzzle, "in.txt -o out.pdf --address example.org", 2, "expected a web address"),
    ] {
        let folder = Folder::new(input);
        let run = folder.print(arguments);
        assert_eq!(run.status.code(), Some(status), "{arguments}");
        assert!(String::from_utf8_lossy(&run.stderr).contains(cause), "{run:?}");
        assert_eq!([folder.read("in.txt"), folder.read("out.pdf")], [input.as_bytes(), b"earlier"]);
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
    }
}

#[cfg(unix)]
#[test]
fn the_file_is_written_as_any_other_would_be() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new(&givens(&items(1))[0]);
    let path = |name| folder.0.path().join(name);
    let mode = |name| path(name).metadata().unwrap().permissions().mode() & 0o777;
    fs::set_permissions(path("out.pdf"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("out.pdf", path("link.pdf")).unwrap();
    folder.print("in.txt -o link.pdf");
    folder.print("in.txt -o new.pdf");
    assert!(path("link.pdf").is_symlink() && folder.read("out.pdf") == folder.read("new.pdf"));
    assert_eq!([mode("out.pdf"), mode("new.pdf")], [0o640, mode("in.txt")]);
}

#[test]
fn a_files_own_name_heads_the_page_and_no_puzzle() {
    let folder = Folder::new(&format!("#DWinter\n{}", givens(&items(3)).join("\n")));
    let pdf = Pdf::read(&folder.print("in.txt --output -").stdout);
    let words = pdf.pages[0].words();
    assert_eq!((words[0], words.iter().filter(|&&word| word == "Winter").count()), ("Winter", 1));
}

#[test]
fn a_title_that_could_not_be_decoded_is_warned_of() {
    let folder = Folder::new(&format!("{} # Caf\u{fffd}", givens(&items(1))[0]));
    let run = folder.print("in.txt --output -");
    assert!(run.status.success() && String::from_utf8_lossy(&run.stderr).contains("UTF-8"));
    assert!(Pdf::read(&run.stdout).texts().all(|text| !text.words.contains("Caf")));
}
