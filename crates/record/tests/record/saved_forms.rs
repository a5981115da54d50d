//! A file as people really save it reads the same as a clean one.

use wuzi_record::{Format, decode};

use crate::{game, moves, written};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encodings_line_endings_and_padding_change_nothing() {
    let source = game("(;PB[小明的朋友]PW[Bob]RU[renju];B[hh];W[ig];B[jf])");
    for format in [Format::Wuzi, Format::Sgf, Format::Psq, Format::Text] {
        let text = written(&source, format).0.replace('\r', "");
        let clean = game(&text);
        assert_eq!(moves(&clean), "H8 I9 J10");
        let forms: [(&str, Vec<u8>); 10] = [
            ("CR LF", text.replace('\n', "\r\n").into()),
            ("CR", text.replace('\n', "\r").into()),
            ("no last line ending", text.trim_end().into()),
            ("empty lines", format!("\n{}", text.replace('\n', "\n\n")).into()),
            ("spaces", format!(" {}", text.replace('\n', " \t\n  ")).into()),
            ("Ctrl-Z", format!("{text}\x1a").into()),
            ("byte-order mark", format!("\u{feff}{text}").into()),
            ("UTF-16 LE", utf16(&text, u16::to_le_bytes)),
            ("UTF-16 BE", utf16(&text, u16::to_be_bytes)),
            ("GBK", encoding_rs::GBK.encode(&text).0.into()),
        ];
        for (form, bytes) in forms {
            assert_eq!(game(bytes), clean, "{format} with {form}");
        }
        if format != Format::Wuzi {
            for text in [text.to_uppercase(), text.to_lowercase()] {
                let record = game(&text);
                assert_eq!(
                    (record.rules(), moves(&record)),
                    (clean.rules(), moves(&clean)),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_comments_line_breaks_are_the_same_on_every_system() {
    assert_eq!(game("(;C[a\r\nb\rc\\\r\nd])"), game("(;C[a\nb\ncd])"));
}

#[test]
fn a_psq_survives_a_spreadsheet() {
    let clean = game("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\nann\nbob\n-1\n1,Renju\n");
    let saved =
        "Round 3;;\nPiskvorky 15x15; 11:11; 0\n8;8;0\n9;7;12\n;;\nann;;\nbob;;\n-1;;\n1;Renju;\n";
    assert_eq!(game(saved), clean);
    assert_eq!(game(saved.replace(';', "\t")), clean);
}

#[test]
fn the_encoding_is_found_wherever_in_a_large_file_its_text_lies() {
    let chinese = "黑棋先行，白棋防守。";
    for text in [";B[hh]".repeat(50_000) + chinese, format!("a{}", chinese.repeat(5000))] {
        assert!(decode(text.as_bytes()) == text);
        assert!(decode(&encoding_rs::GBK.encode(&text).0) == text);
    }
}
