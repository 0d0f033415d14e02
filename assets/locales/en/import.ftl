# Importing and checking pets, themes and levels.
import-nothing = { $file } holds no pet, theme or level that PufferPet knows.
import-pack = { $name }: a pet ({ $animations ->
        [one] { $animations } animation
       *[other] { $animations } animations
    }, { $pictures ->
        [one] { $pictures } picture
       *[other] { $pictures } pictures
    }).
import-theme = { $name }: a theme.
import-installed = Installed as "{ $name }".
import-already-there = Already installed as "{ $name }".
import-left-out = It was left out.
import-poor-contrast = Poor contrast: { $role } on { $behind } has { $ratio }, and needs { $least } to be read easily.
import-none-installed = Nothing was installed.
pack-too-many-pixels = The pictures and frames of the pack "{ $pack }" are over the limit of { $limit } megapixels.
pack-key-needs = "{ $key }" means nothing here without "{ $other }".
pack-speeds-count = "speeds" needs one figure for each frame: { $frames }, and not { $speeds }.
pack-steps-back = In { $animation }, a speed below zero is a step back. Only an animation that travels may have one, and it must go further forward than back.
import-ignored-keys = Ignored in { $file }: { $keys }.

import-button = Import...
import-hint = Adds pets, themes and levels from a folder or a zip. You can also drop one on this window.
import-title = Import
import-choose = Import pets, themes, levels or a gift
import-things = What was found
import-total-installed = Installed: { $count }.
import-total-already-there = Already there: { $count }.
import-total-left-out = Left out: { $count }.
import-row-left-out = Left out: { $name }
import-working = Importing { $name }...
import-tag = Imported
import-reload = Reload
import-reload-hint = Reads the pets and themes in your data folder again.
import-reload-themes = Reload themes
