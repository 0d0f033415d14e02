## What the games share

output-is-input = Saving as { $file } would write over { $input }, which is in use here. Choose another name.
output-twice = { $first } and { $second } are one file, so one would replace the other. Choose two names.
output-not-a-file = { $file } is a folder or a device. Give the name of a file.
file-missing = There is no { $file }.
value-range = "{ $key }" comes to { $value }, but must be from { $least } to { $most }.
value-unknown = "{ $name }" is not known here. Choose from: { $known }.
game-continue = Continue
game-help = How to play
game-settings = Settings
game-close = Close
game-version = PufferPet { $version }
game-got-it = Got it
game-mute = Mute the music (M)
game-unmute = Play the music (M)
game-pause = Pause (Esc)
game-paused = Paused
