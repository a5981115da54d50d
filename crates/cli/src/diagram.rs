//! `wuzi diagram`: a position as an SVG or a PNG file.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use wuzi_disk::write_atomically;
use wuzi_picture::{Crop, FigureStyle, PictureFormat};
use wuzi_record::RecordCursor;
use wuzi_rules::Symmetry;
use wuzi_study as study;
use wuzi_words::{ENGLISH, printable, t};

use crate::CommandResult;
use crate::messages::about;
use crate::source::Source;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The file to write: .svg or .png
    out: PathBuf,
    /// Black on white, for print
    #[arg(long)]
    print: bool,
    /// The position after so many moves [default: the last]
    #[arg(long = "move", value_name = "N")]
    after: Option<usize>,
    /// The first move that has a number
    #[arg(long, value_name = "N", default_value = "1")]
    from: NonZeroUsize,
    /// Number that move 1
    #[arg(long)]
    renumber: bool,
    /// Leave the numbers out
    #[arg(long, conflicts_with_all = ["from", "renumber"])]
    no_numbers: bool,
    /// Leave the record's labels and marks out
    #[arg(long)]
    no_labels: bool,
    /// Leave the columns' letters and the rows' numbers out
    #[arg(long)]
    no_coordinates: bool,
    /// Show only the part round the stones or, as --crop=e5:k11, between two corners
    #[arg(long, value_name = "CORNERS", num_args = 0..=1)]
    crop: Option<Option<String>>,
    /// Text to go under the board
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    caption: String,
}

pub fn run(args: Args) -> CommandResult {
    let format = PictureFormat::from_path(&args.out)
        .ok_or_else(|| about(&args.out, "a diagram's name must end in .svg or .png"))?;
    let file = args.source.read_for_one(&ENGLISH)?;
    let mut open = RecordCursor::new(file.game().clone());
    if let Some(count) = args.after {
        let Some(depth) = depth_after(&open, count) else {
            let total = open.listed_count();
            let message = t!(ENGLISH, "no-such-move", n = count.to_string(), total = total);
            return Err(about(&args.source.file, message).into());
        };
        open.go_to(depth);
    }
    let crop = match &args.crop {
        None => Crop::Whole,
        Some(None) => Crop::Close,
        Some(Some(corners)) => Crop::parse(corners, open.rules().size()).ok_or_else(|| {
            printable(&format!("{corners}: a crop is two corners on the board, such as e5:k11"))
        })?,
    };
    let look = FigureStyle {
        theme: if args.print { None } else { FigureStyle::default().theme },
        numbers_from: if args.no_numbers { None } else { Some(args.from.get()) },
        restarts_numbers: args.renumber,
        has_labels: !args.no_labels,
        has_coordinates: !args.no_coordinates,
        crop,
        caption: args.caption,
    };
    let figure = study::figure(open.game(), &open.notes().labels, Symmetry::default(), look);
    let bytes = figure.encode(format)?;
    write_atomically(&args.out, &bytes).map_err(|error| about(&args.out, error))?;
    Ok(())
}

/// Returns the depth in the record of the position after so many moves, if it has that many.
fn depth_after(open: &RecordCursor, count: usize) -> Option<usize> {
    if count == 0 {
        return Some(0);
    }
    let (depth, ..) = open.listed_move(count - 1)?;
    Some(depth)
}
