//! The `print` command: puzzles to a PDF file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use ahop::formats::{About, Entry};
use ahop::pdf::{self, Item, Options};
use ahop::text::{Language, PrintLabels};
use ahop::tr;

use crate::arguments::{PrintArguments, Source};
use crate::console::Console;
use crate::input;

pub fn run(arguments: PrintArguments, console: &Console) -> io::Result<()> {
    let PrintArguments { source, output, per_page, paper, answers, title, language, .. } =
        arguments;
    let not_written = |cause: &dyn std::fmt::Display| {
        console.complain(&format!("{} was not written: {cause}", output.display()));
        Ok(())
    };
    if source.file.as_deref().is_some_and(|file| is_same_file(file, &output)) {
        return not_written(&"it is the file that holds the puzzles");
    }
    let (mut items, about) = read(source, arguments.progress, console)?;
    items.iter_mut().for_each(|item| about.remove_name(&mut item.title));
    let title = title.or(about.name);
    if about.has_lost_titles {
        console.warn(&tr!(Language::English, "read-lost-titles"));
    }
    let titles = title.iter().chain(items.iter().filter_map(|item| item.title.as_ref()));
    let omitted = titles.filter(|title| pdf::omits_title(title)).count();
    if omitted > 0 {
        console.warn(&format!("titles left out, as the font lacks their characters: {omitted}"));
    }
    let address = arguments.address.filter(|_| !arguments.no_qr);
    let labels = PrintLabels::new(language);
    let options = Options { paper, per_page, answers, address, title, labels };
    match pdf::write(&items, &options) {
        Ok(bytes) if output == Path::new("-") => {
            io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())
        }
        Ok(bytes) => replace(&output, &bytes).or_else(|error| not_written(&error)),
        Err(error) => not_written(&error),
    }
}

fn read(source: Source, with_progress: bool, console: &Console) -> io::Result<(Vec<Item>, About)> {
    let mut items = Vec::new();
    let about = input::for_each(source, console, Ok, |entry: Entry| {
        // A book with one puzzle too many is refused, so any more need not be solved or kept.
        if items.len() <= pdf::MAX_PUZZLES {
            let mut item = Item { title: entry.title.clone(), ..Item::new(entry.puzzle()?) };
            if with_progress {
                item.show_progress(&entry);
            }
            items.push(item);
        }
        Ok(())
    })?;
    Ok((items, about))
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// Writes beside `path` and renames, so that a failure leaves an earlier file whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (path, permissions) = match File::options().write(true).open(path) {
        // A pipe or a device must be written to, not replaced.
        Ok(mut old) if !old.metadata()?.is_file() => return old.write_all(bytes),
        Ok(old) => (fs::canonicalize(path)?, Some(old.metadata()?.permissions())),
        Err(error) if error.kind() == ErrorKind::NotFound => (std::path::absolute(path)?, None),
        Err(error) => return Err(error),
    };
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    // An ordinary temporary file could be read only by its owner.
    let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        new.as_file().set_permissions(permissions)?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}
