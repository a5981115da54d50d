//! `wuzi import`: adds games to the collection, lists what has been imported, and removes it.

use std::cell::Cell;
use std::error::Error;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use wuzi_disk::usual_home;
use wuzi_record::{Defaults, Encoding, Limit, Reader};
use wuzi_rules::{Rule, Size};
use wuzi_store::{Trouble, players_folder};
use wuzi_study::collection::{Collection, CollectionError, Importing, Note};
use wuzi_words::{ENGLISH, printable, t};

use super::source::{STANDARD_INPUT, about, encoding, warn};
use crate::text::{self, terminal};

const STEPS: f32 = 1000.0;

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
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<Encoding>,
    /// Take the games that were imported from these out of the collection. The files stay
    #[arg(long)]
    remove: bool,
    /// List what has been imported
    #[arg(long, conflicts_with_all = ["files", "remove"])]
    list: bool,
}

/// [`Collection::open`] or [`Collection::open_to_read`].
type Opener = fn(&Path) -> Result<(Collection, Option<Trouble>), CollectionError>;

/// Opens the collection of whoever played last.
pub fn open_collection(open: Opener) -> Result<Collection, Box<dyn Error>> {
    let (collection, trouble) = open(&players_folder(&usual_home())).map_err(worded)?;
    if let Some(trouble) = trouble {
        writeln!(io::stderr(), "wuzi: warning: {}", text::store_trouble(&ENGLISH, trouble))?;
    }
    Ok(collection)
}

pub fn worded(error: CollectionError) -> String {
    wuzi_words::clause(&text::collection_error(&ENGLISH, &error))
}

pub fn run(args: Args, out: &mut dyn Write) -> super::Outcome {
    if args.list {
        let imports = open_collection(Collection::open_to_read)?.imports().map_err(worded)?;
        return Ok(imports
            .iter()
            .try_for_each(|it| writeln!(out, "{}\t{}", it.games, printable(&it.path)))?);
    }
    let mut collection = open_collection(Collection::open)?;
    let bar = ProgressBar::new(STEPS as u64)
        .with_style(ProgressStyle::with_template("{bar:30} {percent}%  {eta} left")?);
    let progress = |done: f32| {
        bar.set_position((done * STEPS) as u64);
        true
    };
    let summary = if args.remove {
        remove(&mut collection, &args.files, &progress).map(|it| (it, false))
    } else {
        add(&mut collection, &args, &bar, &progress)
    };
    bar.finish_and_clear();
    let (summary, has_failure) = summary?;
    writeln!(out, "{summary}")?;
    if has_failure { Err("not every file could be imported".into()) } else { Ok(()) }
}

/// Also says whether a file that was named itself could not be read.
fn add(
    collection: &mut Collection,
    args: &Args,
    bar: &ProgressBar,
    progress: &dyn Fn(f32) -> bool,
) -> Result<(String, bool), Box<dyn Error>> {
    let (mut input, has_failure) = (Vec::new(), Cell::new(false));
    if args.files.iter().any(|file| file == STANDARD_INPUT) {
        io::stdin().take(Limit::Bytes.max() as u64 + 1).read_to_end(&mut input)?;
    }
    let note = |file: &Path, note: Note| {
        let text = match &note {
            Note::Unread(error) => terminal::read_error(&ENGLISH, error),
            _ => wuzi_words::clause(&text::import_note(&ENGLISH, &note)),
        };
        has_failure.update(|it| {
            it || (matches!(note, Note::Unread(_)) && args.files.iter().any(|it| it == file))
        });
        bar.suspend(|| warn(file, text));
    };
    let reader = Reader {
        encoding: args.encoding,
        ..Reader::new(Defaults { rule: args.rule, size: args.size })
    };
    let (game, given) =
        (args.game.map(NonZeroUsize::get), Some((Path::new(STANDARD_INPUT), &input[..])));
    let count =
        collection.import(&args.files, &Importing { reader, game, progress, note: &note, given });
    Ok((text::imported(&ENGLISH, count.map_err(worded)?), has_failure.get()))
}

fn remove(
    collection: &mut Collection,
    files: &[PathBuf],
    progress: &dyn Fn(f32) -> bool,
) -> Result<String, Box<dyn Error>> {
    let imports = collection.imports().map_err(worded)?;
    let find = |file: &PathBuf| {
        // The file may have gone since.
        let names = [file.canonicalize().ok(), std::path::absolute(file).ok(), Some(file.clone())];
        let found = imports
            .iter()
            .find(|it| names.iter().flatten().any(|name| name.to_string_lossy() == it.path));
        found
            .map(|it| it.id)
            .ok_or_else(|| about(file, "this has not been imported (--list shows what has)"))
    };
    let ids: Vec<i64> = files.iter().map(find).collect::<Result<_, _>>()?;
    Ok(t!(ENGLISH, "removed-games", n = collection.remove(&ids, progress).map_err(worded)?))
}
