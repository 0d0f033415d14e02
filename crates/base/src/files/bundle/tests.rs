use super::*;

fn decoded(names: &[&[u8]]) -> Vec<String> {
    let raw: Vec<RawName> = names.iter().map(|bytes| RawName { bytes: bytes.to_vec(), is_utf8: false }).collect();
    names::decode(&raw.iter().collect::<Vec<_>>())
}

#[test]
fn names_are_read_in_the_encoding_of_the_system_that_zipped_them() {
    for (encoding, names) in [
        (encoding_rs::SHIFT_JIS, ["しめじ/conf/動作.xml", "しめじ\\表.png"]),
        (encoding_rs::SHIFT_JIS, ["conf/動作.xml", "conf/行動.xml"]),
        (encoding_rs::GBK, ["猫/shime1.png", "猫/动作.xml"]),
        (encoding_rs::GBK, ["桌面宠物/a.png", "b.png"]),
        (encoding_rs::EUC_KR, ["고양이/pet.toml", "고양이/sheet.png"]),
        (encoding_rs::IBM866, ["Кошка/pet.toml", "Кошка/sheet.png"]),
        (encoding_rs::UTF_8, ["ação/猫.png", "b.png"]),
    ] {
        let bytes = names.map(|name| encoding.encode(name).0);
        assert_eq!(decoded(&[&bytes[0], &bytes[1]]), names);
    }
    assert_eq!(decoded(&[b"P\x82 de pano/a.png"]), ["Pé de pano/a.png"]);
    assert_eq!(decoded(&[b"a\x87\xc6o/\xb5gua.png"]), ["ação/Água.png"]);
}

#[test]
fn a_path_is_tidied_or_found_to_lead_outside() {
    assert_eq!(normalize_path(".\\img//ac\u{327}a\u{303}o/シシ\u{3099}.png").unwrap(), "img/ação/シジ.png");
    assert_eq!(normalize_path("z\u{30c}luty\u{301}/и\u{306}/\u{1100}\u{1169}").unwrap(), "žlutý/й/고");
    assert_eq!(normalize_path("a..b/..c").unwrap(), "a..b/..c");
    for path in ["../a", "a/../../b", "a\\..\\b", "/etc/a", "\\\\server\\a", "C:\\a", "c:a"] {
        assert_eq!(normalize_path(path), None, "{path}");
    }
}

#[test]
fn a_folder_and_its_zip_hold_the_same() {
    use std::io::Write;
    let temp = tempfile::tempdir().unwrap();
    let folder = temp.path().join("Meu pet");
    let zipped = temp.path().join("Meu pet.zip");
    let mut zip = zip::ZipWriter::new(fs::File::create(&zipped).unwrap());
    for file in ["img/Ação.PNG", "pet.toml", "img/Thumbs.db", "__MACOSX/pet.toml", "._pet.toml"] {
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::write(folder.join(file), file).unwrap();
        zip.start_file(file.replace('/', "\\"), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(file.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    for bundle in [folder, zipped].map(|path| Bundle::open(&path).unwrap()) {
        assert_eq!(bundle.name(), "Meu pet");
        assert_eq!(bundle.files(), ["img/Ação.PNG", "pet.toml"]);
        assert_eq!(bundle.find("IMG\\AÇÃO.png"), Some("img/Ação.PNG"));
        assert_eq!(bundle.read("PET.toml", 8).unwrap().unwrap(), b"pet.toml");
        assert_eq!(bundle.read("other.toml", 8), Ok(None));
        assert!(bundle.read("pet.toml", 7).is_err() && bundle.read("../Meu pet.zip", 1 << 20).is_err());
    }
}
