//! A file that the server hands out, and the name under which a browser saves it.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use fast_qr::convert::Builder;
use fast_qr::convert::svg::SvgBuilder;
use fast_qr::{ECL, QRBuilder};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use crate::ErrorCode;
use crate::protocol::to_json;

pub const SGF: &str = "application/x-go-sgf; charset=utf-8";
pub const JSON: &str = "application/json";
pub const CSV: &str = "text/csv; charset=utf-8";
/// A QR code has a white margin of so many squares.
const QUIET_ZONE: usize = 3;

/// A file that is served under a link.
pub struct File {
    content_type: &'static str,
    bytes: Vec<u8>,
    /// The name to save the file under, or `None` if it is for a page to show.
    name: Option<String>,
}

impl File {
    pub fn json(value: &impl Serialize) -> Self {
        Self { content_type: JSON, bytes: to_json(value).into_bytes(), name: None }
    }

    /// Makes a file that is saved under a name made of `parts`, which may be what users have typed.
    pub fn download(
        content_type: &'static str,
        bytes: Vec<u8>,
        parts: &[&str],
        extension: &str,
    ) -> Self {
        Self { content_type, bytes, name: Some(file_name(parts, extension)) }
    }

    /// Makes the picture of a link's QR code.
    pub fn qr_code(link: String) -> Result<Self, ErrorCode> {
        let code = QRBuilder::new(link).ecl(ECL::M).build().map_err(|_| ErrorCode::TooLarge)?;
        let picture = SvgBuilder::default().margin(QUIET_ZONE).to_str(&code);
        Ok(Self { content_type: "image/svg+xml", bytes: picture.into_bytes(), name: None })
    }
}

impl IntoResponse for File {
    fn into_response(self) -> Response {
        let saved_as = self.name.map(|name| {
            // Tools such as curl read only the first name, which must be ASCII.
            let ascii = name.replace(|letter: char| !letter.is_ascii(), "_");
            let encoded = utf8_percent_encode(&name, NON_ALPHANUMERIC);
            let value = format!("attachment; filename=\"{ascii}\"; filename*=UTF-8''{encoded}");
            [(header::CONTENT_DISPOSITION, value)]
        });
        ([(header::CONTENT_TYPE, self.content_type)], saved_as, self.bytes).into_response()
    }
}

/// Joins the words of some texts with hyphens, and leaves out all but their letters and digits.
pub fn file_name(parts: &[&str], extension: &str) -> String {
    let words = parts.iter().flat_map(|part| part.split(|letter: char| !letter.is_alphanumeric()));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    format!("{}.{extension}", words.join("-"))
}
