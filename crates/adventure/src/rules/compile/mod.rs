//! From a story's files to a `Story`.

mod phrases;

use std::collections::BTreeMap;

use self::phrases::Reader;
use super::{
    facts::Condition,
    source::{self, Source},
    story::{CloseUp, Handling, Hint, Item, Lock, Name, Offer, On, Prop, Rule, Scene, Speaker, Story},
};

/// For the story's authors. Users never write one.
pub type Mistake = String;

fn each<T, U>(all: impl IntoIterator<Item = T>, read: impl FnMut(T) -> Result<U, Mistake>) -> Result<Vec<U>, Mistake> {
    all.into_iter().map(read).collect()
}

impl Story {
    pub fn compile(source: &Source) -> Result<Self, Mistake> {
        let outline = source.outline.clone();
        let mut reader = Reader::new(source);
        let items = each(&outline.item, |it| item(&mut reader, it))?;
        let scenes = each(&source.scenes, |(id, it)| scene(&mut reader, source, id, it))?;
        let close_ups = each(&source.close_ups, |(id, it)| close_up(&mut reader, id, it))?;
        let hints = each(&source.hints.hint, |it| hint(&mut reader, it))?;
        let replies = source.replies.combine.iter().map(|pair| (pair, vec![format!("say combine-{}", pair.join("-"))]));
        let recipes = outline.recipe.iter().map(|recipe| (&recipe.items, recipe.effects.clone())).chain(replies);
        let recipes = each(recipes, |([first, second], effects)| {
            Ok(([reader.item(first)?, reader.item(second)?], reader.deed(format!("{first} with {second}"), &effects)?))
        })?;
        let keys = |code: &String| code.split_whitespace().map(String::from).collect();
        let mut story = Self {
            start: reader.scene(&outline.start)?,
            carried: each(&outline.carried, |name| reader.item(name))?,
            gifts_shown: reader.condition(Some(&outline.gifts_shown))?,
            music: reader.alternatives("", &outline.music)?,
            nothing_combines: reader.saying(outline.nothing_combines),
            usual_speaker: reader.speaker(&outline.usual_speaker)?,
            epilogue: reader.deed("epilogue".into(), &outline.epilogue)?,
            dialogues: dialogues(&reader, source, &hints, &close_ups)?,
            codes: outline.codes.into_iter().map(|(name, all)| (name, all.iter().map(keys).collect())).collect(),
            title: outline.title,
            the_end: outline.the_end,
            clock: outline.clock,
            family: outline.family,
            opening: outline.opening,
            speakers: outline.speakers,
            values: outline.values,
            fetches_freely: true,
            fetching: outline.fetching,
            variables: reader.variables,
            deeds: reader.deeds,
            names: reader.names,
            items,
            scenes,
            close_ups,
            recipes,
            hints,
        };
        for (index, hint) in source.hints.hint.iter().enumerate() {
            story.hints[index].steps = each(&hint.steps, |step| {
                let words: Vec<&str> = step.split_whitespace().collect();
                story.read_step(&words).map_err(|_| format!("hint {}: \"{step}\" is no step", hint.id))
            })?;
        }
        for (id, hotspots) in &source.replies.uses {
            let has = |name: &String| source.scenes.get(id).is_some_and(|it| it.prop.iter().any(|it| it.id == *name));
            if let Some(stray) = hotspots.keys().find(|name| !has(name)) {
                return Err(format!("replies: {id} has no {stray}"));
            }
        }
        Ok(story)
    }
}

fn item(reader: &mut Reader, item: &source::Item) -> Result<Item, Mistake> {
    let id = item.id.clone();
    let look = [vec![format!("say item-{id}-look")], item.read.clone()].concat();
    Ok(Item {
        count: reader.count(&id)?,
        look: reader.deed(format!("item-{id}-look"), &look)?,
        useless: reader.saying(format!("item-{id}-useless")),
        is_gift: item.gift,
        id,
    })
}

fn rules(reader: &mut Reader, owner: &str, rules: &[source::Rule]) -> Result<Vec<Rule>, Mistake> {
    each(rules.iter().zip(1..), |(rule, number)| {
        Ok(Rule {
            on: reader.on(rule.on.as_deref())?,
            when: reader.condition(rule.when.as_deref())?,
            deed: reader.deed(format!("rule {number} of {owner}"), &rule.effects)?,
        })
    })
}

fn scene(reader: &mut Reader, source: &Source, id: &str, scene: &source::Scene) -> Result<Scene, Mistake> {
    let props = each(&scene.prop, |prop| {
        let key = format!("{id}-{}", prop.id);
        let mut rules = rules(reader, &key, &prop.rules)?;
        let replies = source.replies.uses.get(id).and_then(|hotspots| hotspots.get(&prop.id));
        let mut sayings = each(replies.into_iter().flatten(), |item| {
            Ok((On::Item(reader.item(item)?), format!("{key}-with-{item}")))
        })?;
        sayings.extend((!prop.scenery).then(|| (On::Look, format!("{key}-look"))));
        let saying = |(on, dialogue)| Rule { on, when: Condition::always(), deed: reader.saying(dialogue) };
        rules.extend(sayings.into_iter().map(saying));
        let pictures = prop.pictures.clone().unwrap_or_else(|| vec![prop.id.clone()]);
        Ok(Prop {
            name: reader.name(&prop.id),
            is_scenery: prop.scenery,
            pointer: prop.pointer,
            inside: prop.inside.as_deref().map(|name| reader.close_up(name)).transpose()?,
            pictures: reader.alternatives(&format!("{id}/"), &pictures)?,
            when: reader.condition(prop.when.as_deref())?,
            rules,
        })
    })?;
    Ok(Scene {
        id: id.to_owned(),
        leaders: leaders(reader, id, scene, &props),
        props,
        arrive: reader.deed(format!("arriving in {id}"), &scene.arrive)?,
        triggers: rules(reader, &format!("the triggers of {id}"), &scene.trigger)?,
    })
}

fn leaders(reader: &mut Reader, id: &str, scene: &source::Scene, props: &[Prop]) -> Vec<(String, Name)> {
    let mut leaders = Vec::new();
    for (written, prop) in scene.prop.iter().zip(props).filter(|(it, _)| scene.needs(it) && it.inside.is_none()) {
        for picture in prop.pictures.all() {
            let Some(own) = picture.strip_prefix(&format!("{id}/")) else { continue };
            let leader = scene.follows.get(own).or(scene.follows.get(&written.id)).unwrap_or(&written.id);
            leaders.push((picture.to_owned(), reader.name(leader)));
        }
    }
    leaders
}

fn close_up(reader: &mut Reader, id: &str, close_up: &source::CloseUp) -> Result<CloseUp, Mistake> {
    let handling = match (close_up.note, &close_up.lock, close_up.option.as_slice()) {
        (Some(note), None, []) => Handling::Note(note),
        (None, Some(lock), []) => Handling::Lock(Lock {
            codes: reader.codes(&lock.codes)?,
            has_wheels: lock.wheels,
            keys: if lock.wheels { (0..10).map(|digit| digit.to_string()).collect() } else { lock.keys.clone() },
            slots: lock.slots.clone(),
            right: reader.deed(format!("the right code of {id}"), &lock.right)?,
            wrong: reader.deed(format!("a wrong code of {id}"), &lock.wrong)?,
        }),
        (None, None, []) => Handling::Inside,
        (None, None, offers) => Handling::Choice(each(offers, |offer| {
            let deed = reader.deed(format!("option {} of {id}", offer.id), &offer.effects)?;
            Ok(Offer { name: reader.name(&offer.id), deed })
        })?),
        _ => return Err(format!("{id} is more than one kind of close-up")),
    };
    Ok(CloseUp {
        id: id.to_owned(),
        layers: reader.alternatives("close_ups/", &close_up.layers)?,
        recall: close_up.recall.clone(),
        counts_from_zero: close_up.counts_from_zero && matches!(handling, Handling::Choice(_)),
        handling,
        standing: close_up.standing.as_deref().map(|when| reader.condition(Some(when))).transpose()?,
    })
}

/// Its steps can be read only when the rest of the story stands.
fn hint(reader: &mut Reader, hint: &source::Hint) -> Result<Hint, Mistake> {
    Ok(Hint {
        id: hint.id.clone(),
        when: reader.condition(Some(&hint.when))?,
        scene: reader.scene(&hint.scene)?,
        steps: Vec::new(),
        at: hint.at.as_deref().map(|lock| reader.close_up(lock)).transpose()?,
        reworded: hint.reworded.as_deref().map(|when| reader.condition(Some(when))).transpose()?,
        fetches: hint.fetches.as_deref().map(|codes| reader.codes(codes)).transpose()?,
    })
}

fn dialogues(
    reader: &Reader,
    source: &Source,
    hints: &[Hint],
    close_ups: &[CloseUp],
) -> Result<BTreeMap<String, Vec<Speaker>>, Mistake> {
    let hinted = hints.iter().flat_map(|hint| [hint.dialogues(false), hint.dialogues(hint.reworded.is_some())]);
    let notes = close_ups.iter().filter(|close_up| matches!(close_up.handling, Handling::Note(_)));
    let written = each(&source.dialogue, |(id, lines)| Ok((id.clone(), each(lines, |line| reader.speaker(line))?)))?;
    Ok((hinted.flatten().map(|id| (id, vec![Speaker::Pet])))
        .chain(notes.map(|close_up| (close_up.note(), vec![Speaker::Narrator])))
        .chain(written)
        .collect())
}
