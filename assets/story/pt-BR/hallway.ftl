### The hallway, where the Owl sets the homework.

scene-hallway = O corredor

hallway_arrival = Esse corredor era mais curto. E não suspirava.
hallway_arrival-2 = Tem um bilhete na parede, espetado com uma pena. Eu conheço essa caneta vermelha.

hallway-mirror = Espelho
hallway-mirror-look = Tem um fantasma no espelho. Eu vou pra esquerda, ele vai. Vou pra direita, ele vai. Já é quase um forró.
hallway-clock = Relógio de pêndulo
hallway-clock-look = Ele faz tique, taque, tsc. À meia-noite eu viro propriedade de uma ave, então vamos andando.
hallway-owl_note = Bilhete da Coruja
hallway-owl_note-look = Um bilhete em caneta vermelha. Daqui já dá pra ver que ele esperava mais de mim.
hallway-backyard_door = Porta do quintal
hallway-backyard_door-look = A porta do quintal. Nunca trancou e nunca fechou direito.
hallway-living_room_door = Porta da sala
hallway-living_room_door-look = Trancada, com pelo laranja na fechadura. Umas patinhas de barro seguem pro quintal.
hallway-broom = Vassoura
hallway-broom-look = Vassoura comprida, boa pra alcançar lugar alto. Alguma bruxa parou em fila dupla.
hallway-back = Para a escada
hallway-back-look = De volta pra escada, pra sacada e pro julgamento da vovó.

owl_note_read = Celular, vinho, roupa, bombons e queijo. Ou tijolo, pino de boliche, fantasma, teclado e barraca.
owl_note_read-2 = Tenta VOCÊ segurar um giz de cera com a ASA!
owl_note_read-3 = Cinco oferendas, no escritório, até meia-noite. Engraçado. É igualzinha à minha lista de desejos.

broom_taken = Agora eu alcanço coisa alta. Ela coube no bolso, e eu decidi não perguntar.
living_room_door_locked = Trancada, e tem pelo laranja na maçaneta. Alguém de quatro patas levou a chave pro quintal.
living_room_door_unlocked = Fogo, lata, gato e vassoura pra abrir uma porta. Ainda assim, mais fácil que cartório.
living_room_door_look_open = A sala de estar. Hoje, de mal-estar.
