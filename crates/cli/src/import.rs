//! `wuzi import`: adds games to the collection, lists what has been imported, and removes it.

use std::cell::Cell;
use std::error::Error;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use wuzi_disk::default_home;
use wuzi_record::text::terminal;
use wuzi_record::{Defaults, Encoding, Limit, Reader};
use wuzi_rules::{Rule, Size};
use wuzi_store::text::store_error;
use wuzi_store::{StoreError, players_folder};
use wuzi_study::collection::{Collection, CollectionError, ImportNote, ImportOptions};
use wuzi_study::text;
use wuzi_words::{ENGLISH, clause, printable, t};

use crate::CommandResult;
use crate::messages::{about, warn};
use crate::source::{STANDARD_INPUT, parse_encoding};

/// The length of the progress bar.
const BAR_STEPS: f32 = 1000.0;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Files of games, or folders of them; - for standard input. A file replaces its earlier import
    #[arg(value_name = "FILE", required_unless_present = "list")]
    files: Vec<PathBuf>,
    /// For files that name no rule: freestyle, standard, renju or caro [default: a guess]
    #[arg(long)]
    rule: Option<Rule>,
    /// For files that give no board size [default: 15]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,
    /// Only this one of each file's games, from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The encoding of the files' text, such as gbk, big5, shift_jis or utf-8 [default: detected]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<Encoding>,
    /// Take the games that were imported from these out of the collection. The files stay
    #[arg(long)]
    remove: bool,
    /// List what has been imported
    #[arg(long, conflicts_with_all = ["files", "remove"])]
    list: bool,
}

/// A way to open the collection: [`Collection::open`] or [`Collection::open_to_read`].
type Opener = fn(&Path) -> Result<(Collection, Option<StoreError>), CollectionError>;

/// Opens the collection of whoever played last.
pub fn open_collection(open: Opener) -> Result<Collection, Box<dyn Error>> {
    let (collection, trouble) = open(&players_folder(&default_home())).map_err(collection_error)?;
    if let Some(trouble) = trouble {
        writeln!(io::stderr(), "wuzi: warning: {}", store_error(&ENGLISH, trouble))?;
    }
    Ok(collection)
}

/// Words an error of the collection for the terminal.
pub fn collection_error(error: CollectionError) -> String {
    clause(&text::collection_error(&ENGLISH, &error))
}

pub fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    if args.list {
        let imports =
            open_collection(Collection::open_to_read)?.imports().map_err(collection_error)?;
        for import in imports {
            writeln!(out, "{}\t{}", import.games, printable(&import.path))?;
        }
        return Ok(());
    }
    let mut collection = open_collection(Collection::open)?;
    let bar = ProgressBar::new(BAR_STEPS as u64)
        .with_style(ProgressStyle::with_template("{bar:30} {percent}%  {eta} left")?);
    let progress = |done: f32| {
        bar.set_position((done * BAR_STEPS) as u64);
        true
    };
    let summary = if args.remove {
        remove(&mut collection, &args.files, &progress)
    } else {
        add(&mut collection, &args, &bar, &progress)
    };
    bar.finish_and_clear();
    let summary = summary?;
    writeln!(out, "{}", summary.text)?;
    if summary.has_failure {
        return Err("not every file could be imported".into());
    }
    Ok(())
}

/// What came of adding or removing games.
struct Summary {
    text: String,
    /// A file that the command line names itself, and not by its folder, could not be read.
    has_failure: bool,
}

/// Imports the files, with a warning for each file or game that is left out.
fn add(
    collection: &mut Collection,
    args: &Args,
    bar: &ProgressBar,
    progress: &dyn Fn(f32) -> bool,
) -> Result<Summary, Box<dyn Error>> {
    let mut input = Vec::new();
    let has_failure = Cell::new(false);
    if args.files.iter().any(|file| file == STANDARD_INPUT) {
        io::stdin().take(Limit::Bytes.max() as u64 + 1).read_to_end(&mut input)?;
    }
    let note = |file: &Path, note: ImportNote| {
        let text = match &note {
            ImportNote::Unread(error) => terminal::read_error(&ENGLISH, error),
            _ => clause(&text::import_note(&ENGLISH, &note)),
        };
        if matches!(note, ImportNote::Unread(_)) && args.files.iter().any(|named| named == file) {
            has_failure.set(true);
        }
        bar.suspend(|| warn(file, text));
    };
    let reader = Reader {
        encoding: args.encoding,
        ..Reader::new(Defaults { rule: args.rule, size: args.size })
    };
    let importing = ImportOptions {
        reader,
        game: args.game.map(NonZeroUsize::get),
        progress,
        note: &note,
        given: Some((Path::new(STANDARD_INPUT), &input[..])),
    };
    let count = collection.import(&args.files, &importing).map_err(collection_error)?;
    Ok(Summary { text: text::imported(&ENGLISH, count), has_failure: has_failure.get() })
}

/// Takes the games that were imported from these files out of the collection.
fn remove(
    collection: &mut Collection,
    files: &[PathBuf],
    progress: &dyn Fn(f32) -> bool,
) -> Result<Summary, Box<dyn Error>> {
    let imports = collection.imports().map_err(collection_error)?;
    let mut ids = Vec::new();
    for file in files {
        // The file may have gone since, and then has no canonical path.
        let names = [file.canonicalize().ok(), std::path::absolute(file).ok(), Some(file.clone())];
        let is_named =
            |path: &str| names.iter().flatten().any(|name| name.to_string_lossy() == path);
        let Some(import) = imports.iter().find(|import| is_named(&import.path)) else {
            return Err(about(file, "this has not been imported (--list shows what has)").into());
        };
        ids.push(import.id);
    }
    let count = collection.remove(&ids, progress).map_err(collection_error)?;
    Ok(Summary { text: t!(ENGLISH, "removed-games", n = count), has_failure: false })
}
