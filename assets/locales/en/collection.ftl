rarity-common = Common
rarity-uncommon = Uncommon
rarity-rare = Rare
rarity-earned = Earned
pets-pearls = Pearls: { $pearls }
pets-shiny = Shiny
pets-send-out = Send out
pets-send-out-named = Send out { $name }
pets-call-back = Call back
pets-call-back-named = Call back { $name }

inventory-title = PufferPet Inventory
inventory-pets = Pets
inventory-collection = Collection
inventory-counts = Pets: { $owned } of { $room }.{ $imported ->
        [none] {""}
       *[some] {" "}Imported: { $imported }.
    } On the desktop: { $out } of { $places }.
inventory-snack = Snack
inventory-snack-hint = Drops a snack on the desktop for your pets to chase. It costs { $price ->
        [one] { $price } pearl
       *[other] { $price } pearls
    }.
inventory-box = Blind box
inventory-tasks = Tasks
inventory-out = Out
inventory-dormant = Dormant. { $tasks ->
        [one] { $tasks } task
       *[other] { $tasks } tasks
    } to wake
inventory-baby = Baby. { $tasks ->
        [one] { $tasks } task
       *[other] { $tasks } tasks
    } to grow up
inventory-adult = Adult. All grown up!
inventory-growth-named = Growth of { $name }
inventory-growth-hint = Each task that you finish helps the least-grown pet on the desktop.
inventory-rename = Rename
inventory-rename-named = Rename { $name }
inventory-name = Name
inventory-release = Release...
inventory-release-named = Release { $name }
inventory-release-question = Let { $name } swim back to the sea? This is goodbye for good, but the species stays in your collection.
inventory-release-yes = Release

collection-unknown = ???
collection-chance = { $percent }% of boxes

box-title = PufferPet Blind Box
box-shut = A mystery box on a stage
box-open = A new pet on top of the open box
box-heading = Who is in there?
box-invitation = Finished tasks pay pearls, and pearls open boxes.
box-free-rule = The first adult of each species brings a free box.
box-opening = Something is moving...
box-skip-hint = Click or press Space to skip.
box-prize = { $name }, { $species }
box-new = New!
box-dormant = It is dormant for now. Send it out, and it will wake once you finish { $tasks ->
        [one] { $tasks } task
       *[other] { $tasks } tasks
    }.
box-dormant-out = It lies dormant on your desktop, and will wake once you finish { $tasks ->
        [one] { $tasks } task
       *[other] { $tasks } tasks
    }.
box-awake = It has woken up!
box-open-one = Open a box
box-skip = Skip
box-inventory = Inventory
box-odds = Odds
box-shiny-odds = 1 pet in { $count } is shiny.
box-duplicates = After { $count ->
        [one] { $count } duplicate
       *[other] { $count } duplicates in a row
    } comes a species that you lack, if any is left.
box-price = Price: { $price ->
        [one] { $price } pearl
       *[other] { $price } pearls
    }. Free boxes: { $boxes }.
