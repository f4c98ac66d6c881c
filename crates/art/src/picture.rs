use rules::Card;

use crate::card;
use crate::drawing::{Drawing, Pixels, sheet};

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

/// Cards are 5:7 and fill the picture; the rest are square, on a clear ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Picture {
    /// Known by its left 35% alone.
    Card(Card),
    /// A large index and nothing else, within the left 55%.
    SmallCard(Card),
    /// Its dark centre is left plain for a count.
    Back,
    /// The number wraps at [`AVATARS`].
    Avatar(u8),
    /// The computer's avatar.
    Robot,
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
}

impl Icon {
    const ALL: [Icon; 25] = {
        use Icon::*;
        [
            Menu, Chat, Robot, Sort, History, Counter, Settings, Book, Back, Forward, Play, Share,
            Close, Check, Lock, Pause, Away, Shield, Warning, Dice, Keyboard, Host, Join, Plus,
            Minus,
        ]
    };
}

impl Picture {
    pub fn all() -> impl Iterator<Item = Picture> {
        use Picture::*;
        let deck = rules::Card::deck();
        (deck.map(Card).into_iter())
            .chain(deck.map(SmallCard))
            .chain([Back])
            .chain((0..AVATARS).map(Avatar))
            .chain([Robot, Crown, StrawHat, Bomb, Rocket, Aeroplane])
            .chain([Blossom, Burst, Trophy, Emblem, Medallion])
            .chain(self::Icon::ALL.map(Icon))
    }

    /// The width is clamped to 1..=2048; the height follows the picture's shape.
    pub fn render(self, width: u32) -> Pixels {
        self.drawing().render(width)
    }

    fn drawing(self) -> Drawing {
        match self {
            Picture::Card(card) => card::face(card),
            Picture::SmallCard(card) => card::small(card),
            Picture::Back => card::back(),
            Picture::Avatar(number) => avatar(PORTRAITS[usize::from(number % AVATARS)]),
            Picture::Robot => avatar(sheet!("avatars/robot")),
            Picture::Crown => square(&[sheet!("crown")]),
            Picture::StrawHat => square(&[sheet!("straw-hat")]),
            Picture::Bomb => square(&[sheet!("bomb")]),
            Picture::Rocket => square(&[sheet!("rocket")]),
            Picture::Aeroplane => square(&[sheet!("aeroplane")]),
            Picture::Blossom => square(&[sheet!("blossom")]),
            Picture::Burst => square(&[sheet!("burst")]),
            Picture::Trophy => square(&[sheet!("trophy")]),
            Picture::Emblem => square(&[sheet!("emblem"), sheet!("cards/index")]),
            Picture::Medallion => square(&[sheet!("medallion")]),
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

fn square(sheets: &[&'static str]) -> Drawing {
    Drawing {
        size: (200.0, 200.0),
        sheets: sheets.to_vec(),
        body: r##"<use href="#picture" x="100" y="100" stroke-linecap="round" stroke-linejoin="round"/>"##.into(),
    }
}

fn avatar(portrait: &'static str) -> Drawing {
    square(&[sheet!("avatars/parts"), portrait])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The renderer silently skips what it cannot find.
    #[test]
    fn every_part_that_is_referred_to_is_defined_once() {
        for picture in Picture::all() {
            let svg = picture.drawing().svg();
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
