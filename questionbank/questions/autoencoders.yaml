topic: autoencoders
questions:
  - id: autoencoder-idea-training-target
    kind: single
    concepts: [autoencoder-idea, reconstruction-error]
    difficulty: easy
    tags: [apply]
    prompt: >-
      You have 50,000 unlabelled sensor records, each with 40 readings, and want to train a plain autoencoder. What is
      the target for each record?
    choices:
      - right: The record's own 40 readings
      - wrong: The 40 readings of the next record
        why: That would train a forecaster.
      - wrong: The mean of the readings over all records
        why: The network could then ignore its input and would learn nothing about it.
      - wrong: A cluster label found beforehand
        why: That would train a classifier to imitate the clustering.
    explanation: >-
      An autoencoder is trained to give back its input after passing it through a code. The data supply their own
      targets, so no labels are needed. The useful product is usually the code, not the copy.

  - id: autoencoder-idea-kind-of-learning
    kind: short
    concepts: [autoencoder-idea]
    difficulty: easy
    tags: [recall]
    prompt: >-
      An autoencoder needs no labels, because each row's target is the row itself. Its training is therefore a form of
      ____ learning.
    answer:
      - unsupervised
      - self-supervised
      - unsupervised learning
      - self-supervised learning
      - unsupervised machine
      - unsupervised representation
      - unsupervised (self-supervised)
      - self-supervised (unsupervised)
    explanation: >-
      An autoencoder is fitted with a loss and a target like any other network, but the target comes free with the data.
      It is therefore called unsupervised, or self-supervised, and can learn from records that nobody has labelled.

  - id: encoder-decoder-features-for-classifier
    kind: single
    concepts: [encoder-decoder]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A trained autoencoder has layer widths 100, 30, 5, 30 and 100. You want 5 features for each new row, to feed to a
      classifier. What do you run on the row?
    choices:
      - right: The encoder alone
      - wrong: The decoder alone
        why: The decoder takes a 5-number code as input, not a row.
      - wrong: The encoder, then the decoder
        why: That gives a reconstruction with 100 values.
      - wrong: The decoder, then the encoder
        why: The decoder cannot accept the row's 100 values.
    explanation: >-
      The encoder is the first half, mapping 100 values to the 5-number code. The decoder was needed in training, to
      make that code informative, but can be set aside when only the features are wanted.

  - id: encoder-decoder-path
    kind: order
    concepts: [encoder-decoder, autoencoder-idea]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Put these in the order in which they arise as one row passes through an autoencoder in training, from first to
      last.
    answer:
      - The original features
      - The latent code
      - The reconstruction
      - The reconstruction error
    explanation: >-
      The encoder maps the features to a code, and the decoder maps the code to a reconstruction. Comparing that with
      the original gives the error, whose gradient trains both halves together.

  - id: encoder-decoder-same-code
    kind: truefalse
    concepts: [encoder-decoder]
    difficulty: medium
    tags: [apply]
    prompt: >-
      If a plain autoencoder's encoder gives two different rows exactly the same code, the decoder cannot reconstruct
      both of them perfectly.
    answer: "true"
    explanation: >-
      The decoder sees nothing but the code, so it gives both rows the same reconstruction, which can equal at most one
      of them. Whatever the encoder discards is lost for good.

  - id: bottleneck-wide-code
    kind: single
    concepts: [bottleneck]
    difficulty: medium
    tags: [apply]
    prompt: >-
      An autoencoder with 20 inputs has a code layer of 20 linear units and no penalty. It reaches zero reconstruction
      error. What does this show about the data?
    choices:
      - right: Very little, as the network can simply copy its input
      - wrong: That they hold no noise, as noise cannot be reconstructed
        why: A full-width code passes noise through along with everything else.
      - wrong: That they compress well, as nothing has been lost
        why: Twenty numbers were stored as twenty, so nothing was compressed.
      - wrong: That the 20 features are uncorrelated with each other
        why: Copying works whatever the correlations.
    explanation: >-
      With a code as wide as the input, the identity map gives zero error on any data. A narrower code, or another
      constraint such as sparsity, is what forces the network to find structure.

  - id: bottleneck-narrowest-code
    kind: numeric
    concepts: [bottleneck]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Each row has five features: $u$, $v$, $w$, $u + v$ and $2w - u$, where $u$, $v$ and $w$ vary independently. What
      is the smallest number of code units with which a linear autoencoder can reconstruct every row exactly?
    answer: 3
    mistakes:
      - answer: 5
        why: Two of the features can be rebuilt from the other three.
        mistake: Compression taken always to lose information
      - answer: 2
        why: That counts the redundant features; the code must hold the independent ones.
    explanation: >-
      The code can hold $u$, $v$ and $w$, from which a linear decoder rebuilds the other two features. Two units could
      span only a plane, while the data fill three dimensions. A bottleneck loses nothing if it is as wide as the data's
      true dimension.

  - id: bottleneck-narrowing
    kind: truefalse
    concepts: [bottleneck]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Narrowing an autoencoder's code layer, with everything else unchanged, cannot lower the least reconstruction error
      that it can achieve on the training rows.
    answer: "true"
    explanation: >-
      The wider network can imitate the narrower one by giving its spare code units outgoing weights of zero, so its
      best error is at least as low. A narrow code is chosen to force compression, not to improve the training fit.

  - id: reconstruction-error-one-row
    kind: numeric
    concepts: [reconstruction-error, autoencoder-idea]
    difficulty: easy
    tags: [apply]
    prompt: >-
      An autoencoder turns the input $(2, 0, 5, 1)$ into the output $(1, 0, 2, 3)$. What is the squared reconstruction
      error, averaged over the four features? Give one decimal.
    answer: 3.5
    mistakes:
      - answer: 14
        why: That is the sum; divide by the four features.
      - answer: 1.5
        why: That is the mean absolute error; square the gaps.
    explanation: >-
      The gaps are 1, 0, 3 and $-2$, whose squares total 14, and $14/4 = 3.5$. Squaring stops gaps of opposite sign from
      cancelling and gives most weight to the worst-rebuilt feature.

  - id: reconstruction-error-odd-machine
    kind: single
    concepts: [reconstruction-error]
    difficulty: medium
    tags: [apply]
    prompt: >-
      An autoencoder with a narrow code is trained on readings from healthy machines. One new reading has a
      reconstruction error 40 times the usual held-out value. What is the best interpretation?
    choices:
      - right: The reading departs from the patterns in the training data
      - wrong: The reading is an unusually typical healthy one
        why: Typical readings are the ones that the network rebuilds best.
      - wrong: The network has given the reading the wrong class
        why: An autoencoder predicts no class; the error compares input with output.
      - wrong: The code is so wide that the reading was just copied
        why: Copying would give an error near zero.
    explanation: >-
      A narrow code has room only for the patterns seen in training, so inputs that follow them are rebuilt well and
      others badly. A large error is therefore a useful flag for a fault or other anomaly.

  - id: linear-autoencoder-pca-least-error
    kind: numeric
    concepts: [linear-autoencoder-pca]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Centred data have principal component variances 9, 4, 2 and 1 (with divisor $n$). A linear autoencoder with 2 code
      units is trained to the least possible squared error. What is that error, summed over the features and averaged
      over the rows?
    answer: 3
    mistakes:
      - answer: 13
        why: That is the variance kept; the error is the variance left out.
        mistake: Variance kept taken for error
      - answer: 5
        why: The variances are already on a squared scale, so do not square them.
      - answer: 0.75
        why: That averages over the four features, but the question sums over them.
    explanation: >-
      The best linear autoencoder projects onto the span of the first two principal components. What it loses is the
      variance along the other two, $2 + 1 = 3$.

  - id: linear-autoencoder-pca-what-matches
    kind: multi
    concepts: [linear-autoencoder-pca]
    difficulty: hard
    tags: [recall]
    prompt: >-
      A linear autoencoder with 3 code units reaches the least possible squared error on centred data with 10 features.
      The principal components all have different variances. What must it share with three-component PCA? Select all
      that apply.
    choices:
      - right: The reconstruction of each training row
      - right: The subspace in which the reconstructions lie
      - wrong: The three code values of each row
        why: Any invertible mixing of the code can be undone by the decoder at no cost.
        mistake: Code units taken for principal components
      - wrong: The zero correlation between code values
        why: Nothing in the loss asks for uncorrelated code units.
        mistake: Code units taken for principal components
    explanation: >-
      Both find the same best three-dimensional subspace and project the rows onto it. PCA also picks orthogonal axes
      within it, ordered by variance, whereas the autoencoder may use any basis.

  - id: linear-autoencoder-pca-beat-pca
    kind: truefalse
    concepts: [linear-autoencoder-pca]
    difficulty: medium
    tags: [recall]
    prompt: >-
      With squared loss, a linear autoencoder with $K$ code units can never reach a lower training reconstruction error
      than PCA with $K$ components.
    answer: "true"
    explanation: >-
      Its reconstructions lie in a flat subspace of at most $K$ dimensions, and PCA gives the best such approximation in
      squared error. At its optimum the autoencoder ties with PCA. To do better it needs nonlinear activations.

  - id: nonlinear-autoencoder-curved-arc
    kind: single
    concepts: [nonlinear-autoencoder]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Points in the plane lie exactly along a half circle. Which method can compress each point to one number and
      rebuild it almost perfectly?
    choices:
      - right: An autoencoder with nonlinear hidden layers and one code unit
      - wrong: An autoencoder with many linear hidden layers and one code unit
        why: Linear layers compose to one linear map, so the output lies on a line.
        mistake: Depth taken for nonlinearity
      - wrong: PCA with one component, after standardising the features
        why: Rescaling leaves the arc curved, and PCA rebuilds along a line.
      - wrong: PCA with one component, after rotating the points
        why: The component rotates with the data, and the error is unchanged.
    explanation: >-
      One number, the position along the arc, identifies each point, but turning it back into coordinates takes a curved
      map. A nonlinear decoder can learn that map. Linear methods can only rebuild points along a straight line.

  - id: nonlinear-autoencoder-price
    kind: single
    concepts: [nonlinear-autoencoder]
    difficulty: medium
    tags: [recall]
    prompt: What does a nonlinear autoencoder give up, compared with PCA?
    choices:
      - right: A direct solution that is sure to minimise its training loss
      - wrong: The ability to learn from rows that have no labels
        why: Both methods are unsupervised.
      - wrong: The ability to encode rows that were not in the training set
        why: A new row is simply passed through the encoder.
      - wrong: A code with fewer dimensions than the original features have
        why: Its code can be as narrow as that of PCA, and often narrower for the same error.
    explanation: >-
      PCA comes from one matrix decomposition that gives the best linear answer. A nonlinear autoencoder is trained
      iteratively on a loss that is not convex, so its result depends on the starting weights and the tuning.

  - id: sparse-autoencoder-wide-but-useful
    kind: single
    concepts: [sparse-autoencoder]
    difficulty: medium
    tags: [apply]
    prompt: >-
      An autoencoder has 100 inputs and 400 code units. Which addition to its loss pushes it to describe each input with
      just a few of those units?
    choices:
      - right: A penalty on the absolute values of the code activations
      - wrong: A penalty on the absolute values of the reconstruction errors
        why: That changes how errors are measured, but leaves the code free to be dense.
      - wrong: A penalty on the squares of the output biases
        why: Those biases only shift the output and do not decide which units fire.
      - wrong: A reward for a large variance in every code unit
        why: That encourages units to be active, the opposite of what is wanted.
    explanation: >-
      An L1 penalty on the activations charges for every unit that is switched on, driving most to zero for any one
      input. The limit on active units takes the place of a narrow layer in stopping the network from just copying.

  - id: sparse-autoencoder-same-units
    kind: truefalse
    concepts: [sparse-autoencoder]
    difficulty: medium
    tags: [recall]
    prompt: >-
      In an autoencoder with a sparsity penalty on its activations, the few active code units are always the same ones,
      whatever the input.
    answer: "false"
    explanation: >-
      Sparsity limits how many units respond to each input, not which ones. Different inputs switch on different units,
      so a wide layer can hold many specialised features. If the same few were always used, it would be an ordinary
      narrow bottleneck.

  - id: deep-autoencoder-choose-widths
    kind: single
    concepts: [deep-autoencoder, encoder-decoder, parameter-count]
    difficulty: easy
    tags: [apply]
    prompt: Which layer widths, from input to output, describe a deep autoencoder that compresses 64 features to 8?
    choices:
      - right: 64, 32, 8, 32, 64
      - wrong: 64, 32, 16, 12, 8
        why: This is only an encoder; the output must have 64 values to match the input.
      - wrong: 8, 32, 64, 32, 8
        why: This takes 8 features and expands them.
      - wrong: 64, 32, 8, 32, 1
        why: One output cannot reproduce 64 features.
    explanation: >-
      The output must be as wide as the input, with the 8-unit code in between. Extra hidden layers on each side make
      the autoencoder deep, and the decoder commonly mirrors the encoder.

  - id: deep-autoencoder-mirrored-count
    kind: numeric
    concepts: [deep-autoencoder]
    difficulty: hard
    tags: [apply]
    prompt: >-
      An autoencoder's encoder has layer widths 10, 6 and 2, from input to code. The decoder mirrors it, with weights of
      its own. All layers are dense, and every unit but the inputs has a bias. How many parameters are there in all?
    answer: 168
    mistakes:
      - answer: 160
        why: That doubles the encoder, but the decoder has 16 biases to the encoder's 8.
      - answer: 144
        why: That counts the weights but not the 24 biases.
        mistake: Biases left out of the count
      - answer: 80
        why: That is the encoder alone.
    explanation: >-
      The widths are 10, 6, 2, 6 and 10. The weights number $60 + 12 + 12 + 60 = 144$ and the biases
      $6 + 2 + 6 + 10 = 24$, making 168. Mirroring matches the two halves' weight counts but not their bias counts.
