//! Settings and profiles, as people and other copies of the game leave them.

use std::fs;

use presentation::Language;
use presentation::doudizhu::Sort;
use rules::Level;
use store::{Home, LastGames, Profile, Settings, SettingsFile, Sound, TableOptions, Window};
use tempfile::TempDir;

const SAMPLE: &str = include_str!("samples/settings-1.toml");

struct Folder(TempDir);

impl Folder {
    fn with(settings: impl AsRef<[u8]>) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        fs::write(folder.0.path().join("settings.toml"), settings).unwrap();
        folder
    }

    fn home(&self) -> Home {
        Home::at(self.0.path())
    }

    fn file(&self) -> SettingsFile {
        SettingsFile::new(&self.home())
    }

    /// Of a file without faults.
    fn settings(&self) -> Settings {
        let (settings, faults) = self.file().load();
        assert!(faults.is_empty(), "{faults:?}");
        settings
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.0.path().join("settings.toml")).unwrap()
    }
}

fn sample() -> Settings {
    let mut games = LastGames::default();
    for (rules, seats) in [
        ("mahjong ting-discard=hidden claims=high", 3),
        ("zhajinhua 235=off", 6),
        ("doudizhu happy wild=on", 3),
    ] {
        games.set_rules(rules.parse().unwrap());
        games.set_seats(seats);
    }
    Settings {
        language: Some(Language::Traditional),
        reduce_motion: true,
        large_text: true,
        auto_pass: true,
        hide_counter: true,
        tile_indices: true,
        sort: Sort::Groups,
        recent_hosts: vec!["192.168.1.20:7757".to_owned()],
        circle: "周五牌局".parse().ok(),
        circle_id: None,
        sound: Sound {
            volume: 40,
            mute: true,
            speech: 20,
        },
        window: Window {
            width: 1600,
            height: 900,
            full_screen: true,
            maximised: true,
        },
        table: TableOptions {
            hands: 4,
            clock: 0,
            level: Level::Expert,
            code: true,
            solo_clock: 15,
            rotation: true,
            pace: 200,
        },
        games,
        told: store::Told { mahjong: true },
    }
}

#[test]
fn format_1_is_what_is_written_and_it_loads_however_an_editor_saved_it() {
    let fresh = Folder::with("");
    fresh.file().save(&sample()).unwrap();
    assert_eq!(String::from_utf8(fresh.bytes()).unwrap(), SAMPLE);

    let notepad = format!("\u{feff}colour = 'red'\r\n{}", SAMPLE.replace('\n', "\r\n"));
    let utf16 = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [SAMPLE.into(), notepad.into_bytes(), utf16] {
        assert_eq!(Folder::with(bytes).settings(), sample());
    }
}

#[test]
fn the_released_settings_give_solo_play_no_clock_whatever_the_tables_is() {
    let table = Folder::with("format = 1\n[table]\nclock = 60\n")
        .settings()
        .table;
    assert_eq!(
        (table.clock, table.solo_clock, table.rotation),
        (60, 0, false)
    );
}

#[test]
fn utf16_without_a_byte_order_mark_is_refused_with_the_remedy() {
    let utf16: Vec<_> = "sort = 'rank'"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let complaint = Folder::with(utf16).file().load().1[0].to_string();
    assert!(
        complaint.ends_with("save the file again as UTF-8"),
        "{complaint}"
    );
}

#[test]
fn saving_keeps_comments_unknown_keys_and_another_copys_changes() {
    let folder = Folder::with("# Mine\ncolour = 'red'\n[sound]\nvolume = 5 # The baby sleeps\n");
    let (mut first, mut second) = (folder.file(), folder.file());
    let (mut ours, mut theirs) = (first.load().0, second.load().0);
    theirs.language = Some(Language::English);
    theirs.table.hands = 16;
    second.save(&theirs).unwrap();
    ours.sound.volume = 9;
    first.save(&ours).unwrap();

    let text = String::from_utf8(folder.bytes()).unwrap();
    assert!(text.starts_with("# Mine\ncolour = 'red'\n"), "{text}");
    assert!(text.contains("volume = 9 # The baby sleeps"), "{text}");
    theirs.sound.volume = 9;
    assert_eq!(folder.settings(), theirs);

    theirs.language = None;
    second.save(&theirs).unwrap();
    assert_eq!(folder.settings().language, None);
}

#[test]
fn a_broken_file_is_named_with_its_line_and_never_overwritten() {
    let huge = "#".repeat(70_000);
    for (bytes, complaint) in [
        (
            b"format = 1\r\n\r\n[sound\r\n".as_slice(),
            "settings.toml, line 3: ",
        ),
        (b"\n# \xc0\xcf\xcd\xf5\n", "line 2: not UTF-8"),
        (b"format = 2\n", "newer version"),
        (huge.as_bytes(), "larger than 64 KiB"),
    ] {
        let folder = Folder::with(bytes);
        let mut file = folder.file();
        let error = file.load().1[0].to_string();
        assert!(error.contains(complaint), "{error}");
        assert!(!file.is_writable() && file.save(&sample()).is_err());
        assert_eq!(folder.bytes(), bytes);
    }
}

#[test]
fn locales_find_their_language() {
    let of = |locales: [&str; 3]| locales.map(Language::of_locale);
    assert_eq!(
        of(["zh", "zh_CN.UTF-8", "zh-Hans-HK"]),
        [Language::Simplified; 3]
    );
    assert_eq!(
        of(["zh-TW", "zh_HK", "zh-Hant"]),
        [Language::Traditional; 3]
    );
    assert_eq!(of(["", "C", "en-HK"]), [Language::English; 3]);
}

#[test]
fn each_process_gets_its_own_profile_and_a_restart_takes_the_freed_one() {
    let folder = Folder::with("");
    let first = Profile::take(&folder.home()).unwrap();
    let second = Profile::take(&folder.home()).unwrap();
    assert_ne!(first.secret(), second.secret());

    let (secret, person) = (*first.secret(), first.person(Language::Simplified).unwrap());
    assert!(person.name.as_str().chars().all(|it| it >= '一'));
    drop(first);
    let again = Profile::take(&folder.home()).unwrap();
    assert_eq!(*again.secret(), secret);
    assert_eq!(again.person(Language::English).unwrap(), person);
}

#[test]
fn looking_for_free_profiles_keeps_nobody_from_theirs() {
    let folder = Folder::with("");
    let home = folder.home();
    let [first, second] = [(); 2].map(|()| Profile::take(&home).unwrap());
    drop(first);
    assert_eq!(Profile::free(&home), [1]);
    assert_eq!(Profile::take_number(&home, second.number()).unwrap(), None);
    std::thread::scope(|scope| {
        let looking = scope.spawn(|| (0..300).for_each(|_| drop(Profile::free(&home))));
        while !looking.is_finished() {
            assert_eq!(Profile::take(&home).unwrap().number(), 1);
        }
    });
}

#[test]
fn a_damaged_identity_is_named_and_kept() {
    let folder = Folder::with("");
    let key = Profile::take(&folder.home())
        .unwrap()
        .folder()
        .join("identity.key");
    fs::write(&key, "abc").unwrap();
    let error = Profile::take(&folder.home()).err().unwrap().to_string();
    assert!(error.contains("identity.key, line 1: not a key"), "{error}");
    assert_eq!(fs::read(key).unwrap(), b"abc");
}

#[test]
fn values_are_read_as_people_spell_them() {
    for (old, new) in [
        ("zh-Hant", "zh_TW"),
        ("zh-Hant", "繁體中文"),
        ("expert", "Expert"),
        ("groups", " ＧＲＯＵＰＳ"),
        ("40", "'４０'"),
        ("40", "40.0"),
        ("mute = true", "mute = 'Yes'"),
        ("[\"192.168.1.20:7757\"]", "'192.168.1.20:7757'"),
        ("seats = 6", "seats = '6'"),
    ] {
        assert_eq!(
            Folder::with(SAMPLE.replace(old, new)).settings(),
            sample(),
            "{new}"
        );
    }
    let language = Folder::with("language = 'zh-CN'").settings().language;
    assert_eq!(language, Some(Language::Simplified));
}

#[test]
fn a_wrong_value_costs_only_itself_is_named_and_outlives_a_save() {
    for (old, new, complaint) in [
        (
            "language = \"zh-Hant\"",
            "language = 'fr'",
            "line 2: language: the languages are",
        ),
        (
            "circle = \"周五牌局\"",
            "circle = 'Office lunch A'",
            "line 10: circle: it is too long",
        ),
        ("volume = 40", "volume = 'loud'", "line 13: sound.volume: "),
        (
            "chosen = \"doudizhu\"",
            "chosen = 'go'",
            "line 33: games.chosen: no game",
        ),
        (
            "rules = \"standard 235=off\"",
            "rules = '235=maybe'",
            "line 44: games.zhajinhua.rules: rule 235",
        ),
        (
            "seats = 6",
            "seats = 9",
            "line 45: games.zhajinhua.seats: zhajinhua is not for 9",
        ),
    ] {
        let folder = Folder::with(SAMPLE.replace(old, new));
        let mut file = folder.file();
        let (mut settings, faults) = file.load();
        assert_eq!(settings, Folder::with(SAMPLE.replace(old, "")).settings());
        assert!(
            faults.len() == 1 && faults[0].to_string().contains(complaint),
            "{faults:?}"
        );
        settings.window.width = 1000;
        file.save(&settings).unwrap();
        let expected = SAMPLE.replace(old, new).replace("1600", "1000");
        assert_eq!(String::from_utf8(folder.bytes()).unwrap(), expected);
    }
}

#[test]
fn a_file_that_is_not_toml_still_gives_its_lines() {
    for (old, new, line) in [
        ("\"expert\"", "Expert # hard", 27),
        ("\"zh-Hant\"", "“zh-TW”", 2),
        ("mute = true", "mute ＝ True", 14),
        ("mute = true", "mute = true\nmute = false", 15),
        ("[window]", "[oops\nvolume = 1\n[window]", 17),
    ] {
        let (settings, faults) = Folder::with(SAMPLE.replace(old, new)).file().load();
        assert_eq!(settings, sample(), "{new}");
        let is_named = faults[0].to_string().contains(&format!("line {line}: "));
        assert!(faults.len() == 1 && is_named, "{faults:?}");
    }
}

#[test]
fn a_damaged_profile_gives_what_it_can_and_its_text_is_kept() {
    for (bytes, name, avatar, is_toml) in [
        (
            "name = '老王'\navatar = 700\n".as_bytes(),
            Some("老王"),
            None,
            true,
        ),
        (
            b"name = 'Living room West'\navatar = 7",
            Some("Living room…"),
            Some(7),
            true,
        ),
        (
            "name = '\u{200d}'\navatar = 7".as_bytes(),
            None,
            Some(7),
            true,
        ),
        (b"avatar = 7\nname = \"Ada", Some("Ada"), Some(7), false),
        (
            b"name = '\xc0\xcf\xcd\xf5'\navatar = 7",
            None,
            Some(7),
            false,
        ),
        (&[0; 40], None, None, false),
    ] {
        let folder = Folder::with("");
        let profile = Profile::take(&folder.home()).unwrap();
        let drawn = profile.person(Language::English).unwrap();
        let path = profile.folder().join("profile.toml");
        fs::write(&path, bytes).unwrap();
        let mut person = profile.person(Language::English).unwrap();
        assert_eq!(person.name.as_str(), name.unwrap_or(drawn.name.as_str()));
        assert_eq!(person.avatar.0, avatar.unwrap_or(drawn.avatar.0));
        assert_eq!(profile.faults().len(), 1);
        assert_eq!(fs::read(&path).unwrap(), bytes);

        person.name = "Bo".parse().unwrap();
        profile.set_person(&person).unwrap();
        assert_eq!(profile.person(Language::English).unwrap(), person);
        let aside = fs::read(profile.folder().join("profile-damaged-1.toml"));
        assert_eq!(aside.ok().as_deref(), (!is_toml).then_some(bytes));
    }
}
