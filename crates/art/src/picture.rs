use mahjong_rules::Tile;
use rules::Card;

use crate::card;
use crate::chip::Chip;
use crate::drawing::{Drawing, Pixels, sheet};
use crate::gesture::Gesture;
use crate::robot;
use crate::sign::Sign;
use crate::tile::{self, Hidden, Pose};

/// How many portraits there are to choose from.
pub const AVATARS: u8 = 12;

const PORTRAITS: [&str; AVATARS as usize] = [
    sheet!("avatars/lad"),
    sheet!("avatars/girl"),
    sheet!("avatars/grandpa"),
    sheet!("avatars/grandma"),
    sheet!("avatars/panda"),
    sheet!("avatars/lady"),
    sheet!("avatars/uncle"),
    sheet!("avatars/tiger"),
    sheet!("avatars/student"),
    sheet!("avatars/cook"),
    sheet!("avatars/auntie"),
    sheet!("avatars/rabbit"),
];

/// Cards and tiles fill the picture; the rest are square, on a clear ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Picture {
    /// Known by its left 35% alone.
    Card(Card),
    /// A large index and nothing else, within the left 55%.
    SmallCard(Card),
    /// Its dark centre is left plain for a count.
    Back,
    Tile(Tile, Pose),
    /// With a digit or a letter in its corner: E, S, W and N, and C, F and P for 中, 發 and 白.
    IndexedTile(Tile, Pose),
    HiddenTile(Hidden),
    Chip(Chip),
    /// VS on a bolt of lightning.
    FaceOff,
    Sign(Sign),
    /// The number wraps at [`AVATARS`].
    Avatar(u8),
    /// The computer's avatar, by its seat.
    Robot(u8),
    Gesture(Gesture),
    Crown,
    StrawHat,
    Bomb,
    /// Points up.
    Rocket,
    /// Flies right.
    Aeroplane,
    Blossom,
    Burst,
    Trophy,
    Emblem,
    /// White lines, to lay faintly on the felt.
    Medallion,
    Icon(Icon),
}

/// White, to be tinted. Each is drawn under its own name in `icons.svg`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Icon {
    Menu,
    Chat,
    Robot,
    Sort,
    History,
    Counter,
    Settings,
    Book,
    Back,
    Forward,
    Play,
    Share,
    Close,
    Check,
    Lock,
    Pause,
    Away,
    Shield,
    Warning,
    Dice,
    Keyboard,
    Host,
    Join,
    Plus,
    Minus,
    Eye,
    EyeShut,
    Flag,
    Pulse,
    Bolt,
    Raise,
    Again,
    Wifi,
    Info,
    Copy,
    Tile,
    Phone,
    Bell,
    Undo,
    Muted,
}

impl Icon {
    const ALL: [Icon; 40] = {
        use Icon::*;
        [
            Menu, Chat, Robot, Sort, History, Counter, Settings, Book, Back, Forward, Play, Share,
            Close, Check, Lock, Pause, Away, Shield, Warning, Dice, Keyboard, Host, Join, Plus,
            Minus, Eye, EyeShut, Flag, Pulse, Bolt, Raise, Again, Wifi, Info, Copy, Tile, Phone,
            Bell, Undo, Muted,
        ]
    };
}

impl Picture {
    pub fn all() -> impl Iterator<Item = Picture> {
        use Picture::*;
        let deck = rules::Card::deck();
        let tiles =
            || mahjong_rules::Tile::all().flat_map(|tile| Pose::ALL.map(|pose| (tile, pose)));
        (deck.map(Card).into_iter())
            .chain(deck.map(SmallCard))
            .chain([Back])
            .chain(tiles().map(|(tile, pose)| Tile(tile, pose)))
            .chain(tiles().map(|(tile, pose)| IndexedTile(tile, pose)))
            .chain(Hidden::ALL.map(HiddenTile))
            .chain(self::Chip::ALL.map(Chip))
            .chain(self::Sign::ALL.map(Sign))
            .chain((0..AVATARS).map(Avatar))
            .chain((0..robot::ROBOTS).map(Robot))
            .chain(self::Gesture::all().map(Gesture))
            .chain([Crown, StrawHat, Bomb, Rocket, Aeroplane])
            .chain([Blossom, Burst, Trophy, Emblem, Medallion, FaceOff])
            .chain(self::Icon::ALL.map(Icon))
    }

    /// The width is clamped to 1..=2048; the height follows the picture's shape.
    pub fn render(self, width: u32) -> Pixels {
        self.drawing().render(width)
    }

    /// Joined, they are the picture as an SVG file. Pictures of a kind share most of them.
    pub fn svg_pieces(self) -> Vec<String> {
        self.drawing().svg_pieces()
    }

    /// How tall it is at this width.
    pub fn height(self, width: f32) -> f32 {
        let (across, down) = match self {
            Picture::Card(_) | Picture::SmallCard(_) | Picture::Back => card::SIZE,
            Picture::Tile(_, pose) | Picture::IndexedTile(_, pose) => pose.size(),
            Picture::HiddenTile(hidden) => hidden.size(),
            _ => return width,
        };
        width * down / across
    }

    fn drawing(self) -> Drawing {
        match self {
            Picture::Card(card) => card::face(card),
            Picture::SmallCard(card) => card::small(card),
            Picture::Back => card::back(),
            Picture::Tile(tile, pose) => tile::plain(tile, pose),
            Picture::IndexedTile(tile, pose) => tile::indexed(tile, pose),
            Picture::HiddenTile(hidden) => hidden.drawing(),
            Picture::Chip(chip) => chip.drawing(),
            Picture::FaceOff => Drawing::square(&[sheet!("face-off")]),
            Picture::Sign(sign) => sign.drawing(),
            Picture::Avatar(number) => avatar(PORTRAITS[usize::from(number % AVATARS)]),
            Picture::Robot(seat) => robot::drawing(seat),
            Picture::Gesture(gesture) => gesture.drawing(),
            Picture::Crown => Drawing::square(&[sheet!("crown")]),
            Picture::StrawHat => Drawing::square(&[sheet!("straw-hat")]),
            Picture::Bomb => Drawing::square(&[sheet!("bomb")]),
            Picture::Rocket => Drawing::square(&[sheet!("rocket")]),
            Picture::Aeroplane => Drawing::square(&[sheet!("aeroplane")]),
            Picture::Blossom => Drawing::square(&[sheet!("blossom")]),
            Picture::Burst => Drawing::square(&[sheet!("burst")]),
            Picture::Trophy => Drawing::square(&[sheet!("trophy")]),
            Picture::Emblem => Drawing::square(&[sheet!("emblem"), sheet!("cards/index")]),
            Picture::Medallion => Drawing::square(&[sheet!("medallion")]),
            Picture::Icon(icon) => Drawing {
                size: (24.0, 24.0),
                sheets: vec![sheet!("icons")],
                body: format!(
                    r##"<use href="#{icon:?}" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>"##
                ),
            },
        }
    }
}

fn avatar(portrait: &'static str) -> Drawing {
    Drawing::square(&[sheet!("avatars/parts"), portrait])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The renderer silently skips what it cannot find or read.
    #[test]
    fn every_part_that_is_referred_to_is_defined_once() {
        for picture in Picture::all() {
            let svg = picture.drawing().svg();
            assert!(!svg.contains("NaN"), "{picture:?}");
            for (opening, closing) in [("href=\"#", '"'), ("url(#", ')')] {
                for rest in svg.split(opening).skip(1) {
                    let id = rest.split(closing).next().unwrap();
                    let definitions = svg.matches(&format!(" id=\"{id}\"")).count();
                    assert_eq!(definitions, 1, "#{id} in {picture:?}");
                }
            }
        }
    }
}
