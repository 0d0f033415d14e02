### The backyard: light, a stray cat and the living room key.

scene-backyard = O quintal

backyard_arrival = Só luar e vultos. Um dos vultos está respirando, e ele comeu peixe.
backyard_arrival-2 = Certeza, só tenho da churrasqueira e de um frasco de álcool em gel. Preciso de um fogo decente antes de pôr a mão em mais nada.

backyard-window = Janela da lavanderia
backyard-window-look = Esse vulto me viu acender a churrasqueira e nem ofereceu ajuda. Aposto que também não trouxe carne.
backyard-cupboard = Armarinho de parede
backyard-cupboard-look = Dois olhos vermelhos. Eles apontam pros armários de baixo, como quem diz: é no outro guichê.
backyard-hose = Mangueira
backyard-hose-look = Ai, uma cobra! Ah, é só a mangueira. Ah. É QUASE toda mangueira.
backyard-washing_machine = Máquina de lavar
backyard-washing_machine-look = Ela treme, uiva e anda sozinha de noite. Ou seja, a maldição não pegou nela.
backyard-sheet = Lençol assombrado
backyard-sheet-look = Um fantasma secando no varal. Ele fala "bu", mas dá pra ver que a centrifugação mexeu com ele.
backyard-sanitizer = Álcool em gel
backyard-sanitizer-look = Álcool em gel, em cima da máquina de lavar. O desenho do rótulo é uma gota ou uma chama, e os dois estão certos.
backyard-cabinets = Armários
backyard-cabinets-look = Os armários de fora: tinta, ração e coisas que um dia a gente vai precisar.
backyard-grill = Churrasqueira
backyard-grill-look = De tijolinho, cheia de carvão. Com combustível e uma chama, clareava o quintal inteiro.
backyard-cat_house = Casinha do gato
backyard-cat_house-look = Uma cobertura, pra um gato. Tem uma chave brilhando lá dentro, a uma vassoura de distância.
backyard-table = Mesa
backyard-table-look = A melhor mesa da casa, e bem longe da prateleira. Ideal pra um freguês de bigode.
backyard-cat = Gato laranja
backyard-cat-look = Um vira-lata laranja com porte de segurança de balada. Tem cara de quem aceita propina em comida.
backyard-fallen_key = Chave caída
backyard-fallen_key-look = A chave da sala, em forma de espinha de peixe, no chão. Minha altura favorita.
backyard-diary = Diário
backyard-diary-look = O diário de { $giver }, escondido junto de um vaso. { $giver } só conhece um esconderijo.
backyard-back = Para o corredor
backyard-back-look = De volta pra dentro, onde o terror é coberto.

sanitizer_taken = Álcool setenta. No resto do mundo é higiene. Aqui é como tio acende churrasqueira.
grill_cold = O carvão está úmido. Precisa de algo inflamável por cima, e depois de uma chama.
grill_needs_fuel = O carvão úmido só me encara. Igual a muita gente, ele só se anima com álcool.
grill_soaked = Blop, blop, blop. O carvão mais higienizado do Brasil. Agora, a chama.
grill_needs_flame = Encharcado e pronto. Isso é trabalho pro meu isqueiro.

grill_catches = VUUUSH. Não tente fazer isso em nenhuma casa que exista.
grill_catches-2 = Luz! E ainda fiquei com a maior parte das sobrancelhas.
grill_catches-3 = Armários, mesa, um diário... e uma chave brilhando na casinha, lá na prateleira. Do lado de muito gato.

grill_burning = Uma brasa dessas, e três linguiças que estão no espeto desde o Carnaval. A verdadeira maldição é essa.
grill_lit_already = Já acendeu. Daqui pra frente é incêndio.
grill_look_lit = Meu fogo. A qualquer momento brota um tio pra dizer que eu fiz errado.

cat_food_found = Uma lata de ração! E o anel quebrou. Isso é serviço pra algo pequeno e de aço, tipo ferramenta de jardim.
cat_food_found-2 = Para combinar dois itens, clique em um e depois no outro.

cabinets_empty = Só sobrou uma teia e um rato, que acabou de me ver tomar o partido do gato.
cat_house_guarded = A chave está lá, mas é alto, e tem um gato na portaria. Primeiro o gato, depois a altura.
cat_house_too_high = O gato saiu, mas o meu braço não cresceu. É pra isso que existe vassoura no corredor.
cat_house_empty = Agora só tem pelo e onze elásticos de cabelo meus. Então é pra cá que eles vêm.
cat_house_swept_already = A chave já caiu. Se eu varrer mais, viro diarista de gato.
broom_meets_cat = O gato deu seis tapas na vassoura antes de eu piscar. Na força não vai. Vou tentar pelo estômago.
key_knocked_down = Cutuca, gira e... caiu! Ali, no chão. Uma infância inteira derrubando manga não foi em vão.
living_room_key_taken = A chave da sala. Morna, peluda e minha.
table_laid = Mesa pra um. Se eu servisse algo bem cheiroso aqui, certo vigia tirava a hora da janta.
table_in_use = Mesa ocupada. Duvido que ele pague os dez por cento.
table_closed_can = O gato olha pra lata fechada, pra própria falta de polegar e pra mim. Tá. Tenho que abrir primeiro.

cat_lured = Hoje o chef sugere gelatina com lembrança de salmão, servida na própria lata.
cat_lured-2 = O gato abandona o posto sem um pingo de vergonha. A casinha ficou sem vigia, mas continua alta.

cat_on_guard = Esse chiado quer dizer "seu nome não está na lista". A barriga avisa que, com um enlatado daqueles armários, dá-se um jeitinho.
cat_eating = Está comendo com a cara inteira. Nunca tive tanta inveja de um gato.
cat_wants_a_table = Ele não come na mão, que ele não é cachorro. Está olhando fixamente pra mesa.
cat_closed_can = Ele conhece a lata, e sabe que está fechada. Preciso de algo com dentes de aço pra forçar a tampa.
diary_found = O diário de { $giver }. Seria muito feio ler. Ih, caiu aberto. Ih, meu olho caiu em cima.

diary_read = Ai, { $giver }. Não muda nunca. Muda um pouquinho.
diary_read-2 = Então a senha do cofre está na geladeira do mundo REAL. E que ônibus eu pego pra lá?
