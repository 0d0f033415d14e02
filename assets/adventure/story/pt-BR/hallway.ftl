### The hallway, where the Owl sets the homework.

scene-hallway = O corredor

hallway_arrival = Esse corredor era mais curto. E não suspirava.
hallway_arrival-2 = Tem um bilhete na parede, espetado com uma pena. Eu conheço essa caneta vermelha.

hallway-umbrella_stand = Porta-guarda-chuvas
hallway-umbrella_stand-look = Um guarda-chuva e um fêmur. Parou de chover, o povo esquece qualquer coisa.
hallway-water_filter = Filtro de barro
hallway-water_filter-look = Ninguém compra um. Você se muda e um dia ele está lá, com toalhinha de crochê. Vazio. Nunca é a vez de ninguém encher.
hallway-flip_flops = Chinelos inquietos
hallway-flip_flops-look = Andando pra lá e pra cá, sem ninguém dentro. Pelo menos nenhum está virado, senão a mãe de alguém morria de novo.
hallway-mirror = Espelho
hallway-mirror-look = Tem uma assombração de bobes no espelho, passando batom. Ela me olha feio. Pelo visto eu estou tapando a luz.
hallway-clock = Relógio de pêndulo
hallway-clock-look = Ele faz tique, taque, tsc. À meia-noite eu viro propriedade de uma ave, então vamos andando.
hallway-owl_note = Bilhete da Coruja
hallway-owl_note-look = Um bilhete com um X vermelho enorme. Daqui já dá pra ver que ele esperava mais de mim.
hallway-backyard_door = Porta do quintal
hallway-backyard_door-look = A porta do quintal, com uma portinhola de gato bem gasta. Nunca trancou e nunca fechou direito.
hallway-living_room_door = Porta da sala
hallway-living_room_door-look = Um cadeado em forma de peixe, todo lambido. Se a chave também for peixe, desconfio de quem usa a portinhola do quintal.
hallway-broom = Vassoura
hallway-broom-look = Vassoura comprida, boa pra alcançar lugar alto. Alguma bruxa parou em fila dupla.
hallway-back = Para a escada
hallway-back-look = De volta pra escada, pra sacada e pro julgamento da vovó.

owl_note_read = Celular, roupa, vinho, chocolates e queijo. Ou tijolo, presunto, pino de boliche, teclado e barraca.
owl_note_read-2 = Tenta VOCÊ segurar um giz de cera com a ASA!
owl_note_read-3 = Cinco oferendas, no escritório, até meia-noite. Engraçado. É igualzinha à minha lista de desejos.

broom_taken = Agora eu alcanço coisa alta. Ela coube no bolso, e eu decidi não perguntar.
living_room_door_locked = Trancada, e tem pelo laranja no cadeado de peixe. Alguém de quatro patas levou a chave pro quintal.
living_room_door_unlocked = Fogo, lata, gato e vassoura pra abrir uma porta. Ainda assim, mais fácil que cartório.
living_room_door_look_open = A sala de estar. Hoje, de mal-estar.
