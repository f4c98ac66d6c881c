//! Lays out the Mahjong tiles. A face is 120 by 150, and its marks are placed about its centre.

use mahjong_rules::{Suit, Tile};

use crate::brush;
use crate::drawing::{Drawing, letter, sheet};

const RED: &str = "#c4161f";
const GREEN: &str = "#0e7a3f";
const BLUE: &str = "#1a3585";
const BLACK: &str = "#14182b";

const UPRIGHT: (f32, f32) = (120.0, 168.0);

/// How a tile shows its face.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pose {
    /// In the viewer's hand, 120 by 168, with its thickness in the top 18.
    Standing,
    /// Face up, 120 by 168, with its thickness in the bottom 18.
    Lying,
    /// Face up and sideways with its head to the left, 150 by 138, thickness in the bottom 18.
    TurnedLeft,
    TurnedRight,
}

impl Pose {
    pub(crate) const ALL: [Pose; 4] = {
        use Pose::*;
        [Standing, Lying, TurnedLeft, TurnedRight]
    };

    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Pose::Standing | Pose::Lying => UPRIGHT,
            Pose::TurnedLeft | Pose::TurnedRight => (150.0, 138.0),
        }
    }

    fn drawing(self, marks: &str) -> Drawing {
        let (body, place) = match self {
            Pose::Standing => ("standing", "translate(60 93)"),
            Pose::Lying => ("lying", "translate(60 75)"),
            Pose::TurnedLeft => ("sideways", "translate(75 60) rotate(-90)"),
            Pose::TurnedRight => ("sideways", "translate(75 60) rotate(90)"),
        };
        Drawing {
            size: self.size(),
            sheets: vec![sheet!("tiles/body"), sheet!("tiles/marks")],
            body: format!(r##"<use href="#{body}"/><g transform="{place}">{marks}</g>"##),
        }
    }
}

/// A tile whose face cannot be seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Hidden {
    /// In the hand across the table, 120 by 168.
    Across,
    /// In the hand at the left, 60 by 150. A row is laid from the top, one every 78.
    Left,
    Right,
    /// In the wall or a concealed gang, shaped as [`Pose::Lying`].
    FaceDown,
    /// The same, shaped as [`Pose::TurnedLeft`].
    FaceDownTurned,
}

impl Hidden {
    pub(crate) const ALL: [Hidden; 5] = {
        use Hidden::*;
        [Across, Left, Right, FaceDown, FaceDownTurned]
    };

    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Hidden::Across | Hidden::FaceDown => UPRIGHT,
            Hidden::Left | Hidden::Right => (60.0, 150.0),
            Hidden::FaceDownTurned => Pose::TurnedLeft.size(),
        }
    }

    pub(crate) fn drawing(self) -> Drawing {
        let body = match self {
            Hidden::Across => r##"<use href="#turned-away"/>"##,
            Hidden::Left => r##"<use href="#profile"/>"##,
            Hidden::Right => r##"<use href="#profile" transform="matrix(-1 0 0 1 60 0)"/>"##,
            Hidden::FaceDown => r##"<use href="#face-down"/>"##,
            Hidden::FaceDownTurned => r##"<use href="#face-down-sideways"/>"##,
        };
        Drawing {
            size: self.size(),
            sheets: vec![sheet!("tiles/body")],
            body: body.into(),
        }
    }
}

pub(crate) fn plain(tile: Tile, pose: Pose) -> Drawing {
    pose.drawing(&marks(tile))
}

/// The marks shrink towards the lower right, and leave the corner to the index.
pub(crate) fn indexed(tile: Tile, pose: Pose) -> Drawing {
    let indices: &[u8] = if tile.is_honour() {
        b"ESWNCFP"
    } else {
        b"123456789"
    };
    let index = indices[usize::from(tile.rank() - 1)].into();
    let mut drawing = pose.drawing(&format!(
        r#"{}<g transform="translate(9 11) scale(.84)">{}</g>"#,
        letter(index, (-42.0, -68.0), (0.76, 0.76), 6.0, "#b3470f"),
        marks(tile),
    ));
    drawing.sheets.push(sheet!("cards/index"));
    drawing
}

fn marks(tile: Tile) -> String {
    let step = usize::from(tile.rank() - 1);
    match tile.suit() {
        Suit::Characters => {
            let numeral = ['一', '二', '三', '四', '伍', '六', '七', '八', '九'][step];
            character(numeral, -39.0, (0.78, 0.56), BLACK)
                + &character('萬', 29.0, (0.92, 0.74), RED)
        }
        Suit::Dots => dots(tile.rank()),
        Suit::Bamboo => bamboo(tile.rank()),
        Suit::Honours => match step {
            ..4 => character(['東', '南', '西', '北'][step], 0.0, (0.98, 1.14), BLACK),
            4 => character('中', -2.0, (0.98, 1.1), RED),
            5 => character('發', 0.0, (1.0, 1.16), GREEN),
            _ => r##"<use href="#frame"/>"##.into(),
        },
    }
}

fn character(character: char, y: f32, (wide, tall): (f32, f32), ink: &str) -> String {
    format!(
        r#"<path transform="translate(0 {y}) scale({wide} {tall})" fill="{ink}" d="{}"/>"#,
        brush::outline(character)
    )
}

/// A mark's place and colour.
type Spot = (i8, i8, &'static str);

fn scatter(mark: &str, (wide, tall): (f32, f32), spots: &[Spot]) -> String {
    (spots.iter())
        .map(|(x, y, ink)| {
            format!(
                r##"<use href="#{mark}" color="{ink}" transform="translate({x} {y}) scale({wide} {tall})"/>"##
            )
        })
        .collect()
}

fn grid(columns: &[i8], rows: &[i8], ink: &'static str) -> Vec<Spot> {
    (rows.iter())
        .flat_map(|&y| columns.iter().map(move |&x| (x, y, ink)))
        .collect()
}

/// The four corners, each diagonal in one colour.
fn corners(x: i8, y: i8, [first, second]: [&'static str; 2]) -> Vec<Spot> {
    vec![
        (-x, -y, first),
        (x, -y, second),
        (-x, y, second),
        (x, y, first),
    ]
}

fn dots(rank: u8) -> String {
    let (pair, three) = (&[-20, 20], &[-34, 0, 34]);
    let (size, spots) = match rank {
        1 => return r##"<use href="#great-dot"/>"##.into(),
        2 => (1.42, vec![(0, -33, GREEN), (0, 33, BLUE)]),
        3 => (1.14, vec![(-27, -42, BLUE), (0, 0, RED), (27, 42, GREEN)]),
        4 => (1.14, corners(25, 32, [BLUE, GREEN])),
        5 => (
            1.04,
            [corners(28, 39, [BLUE, GREEN]), vec![(0, 0, RED)]].concat(),
        ),
        6 => (
            0.92,
            [grid(pair, &[-45], GREEN), grid(pair, &[7, 46], RED)].concat(),
        ),
        7 => {
            let slant = vec![(-33, -51, GREEN), (0, -38, GREEN), (33, -25, GREEN)];
            (0.82, [slant, grid(pair, &[14, 49], RED)].concat())
        }
        8 => (0.8, grid(pair, &[-51, -17, 17, 51], BLUE)),
        _ => {
            let rows = [(-43, BLUE), (0, RED), (43, GREEN)];
            (0.8, rows.map(|(y, ink)| grid(three, &[y], ink)).concat())
        }
    };
    scatter("dot", (size, size), &spots)
}

fn bamboo(rank: u8) -> String {
    let (three, halves, thirds) = (&[-33, 0, 33], &[-33, 33], &[-44, 0, 44]);
    let (long, short) = ((1.24, 1.18), (1.16, 0.82));
    let (size, spots) = match rank {
        1 => return r##"<use href="#bird"/>"##.into(),
        2 => (long, grid(&[0], halves, GREEN)),
        3 => (
            long,
            vec![(0, -33, GREEN), (-27, 33, GREEN), (27, 33, GREEN)],
        ),
        4 => (long, grid(&[-25, 25], halves, GREEN)),
        5 => (
            long,
            [grid(halves, halves, GREEN), vec![(0, 0, RED)]].concat(),
        ),
        6 => (long, grid(three, halves, GREEN)),
        7 => (
            short,
            [vec![(0, -44, RED)], grid(three, &[0, 44], GREEN)].concat(),
        ),
        8 => return format!(r##"<use href="#eight-sticks" color="{GREEN}"/>"##),
        _ => (
            short,
            [grid(halves, thirds, GREEN), grid(&[0], thirds, RED)].concat(),
        ),
    };
    scatter("stick", size, &spots)
}
