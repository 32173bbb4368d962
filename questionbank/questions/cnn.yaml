topic: cnn
questions:
  - id: image-classification-snowy-backdrop
    kind: single
    concepts: [image-classification]
    difficulty: medium
    tags: [apply]
    prompt: >-
      In a training set, every wolf is photographed on snow and every dog on grass. A classifier scores 99% on held-out
      photos from the same collection, but calls a dog on snow a wolf. What is the best remedy?
    choices:
      - right: Add labelled photos of both animals on both backdrops
      - wrong: Add more photos of wolves on snow and of dogs on grass
        why: The backdrop would still predict the label perfectly.
      - wrong: Train for more epochs on the present photos
        why: Nothing in these photos penalises relying on the backdrop.
      - wrong: Add layers so that the network can see finer detail
        why: More capacity gives it no reason to give up a shortcut that works.
    explanation: >-
      A classifier learns whatever separates the labels, and here the backdrop does. Held-out photos with the same flaw
      cannot reveal this. The training set must vary in the things that ought not to matter.

  - id: image-classification-same-mug
    kind: multi
    concepts: [image-classification]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Which of these change the pixel values in a photo of a mug but leave its correct label the same?
      Select all that apply.
    choices:
      - right: Dimming the light
      - right: Moving the camera to one side
      - right: Standing the mug before a different wall
      - right: Putting the lens slightly out of focus
      - wrong: Cropping to a corner that shows just the table
        why: The mug is then gone, so the label no longer holds.
    explanation: >-
      Lighting, viewpoint, background and blur all alter the numbers that a classifier sees without altering the object.
      Two photos of one mug can differ more, pixel by pixel, than photos of different things, which is what makes the
      task hard.

  - id: image-classification-kind-of-learning
    kind: short
    concepts: [image-classification]
    difficulty: easy
    tags: [recall]
    prompt: >-
      An image classifier is trained on photos that each come with the correct class. Learning from labelled examples in
      this way is called ____ learning.
    answer:
      - supervised
      - supervised learning
      - supervised machine
      - fully supervised
    explanation: >-
      The labels supervise the training: the loss compares each prediction with the known class. Without labels a method
      could group similar photos, but could not learn what the groups are called.

  - id: image-representation-count-values
    kind: numeric
    concepts: [image-representation, filter-depth]
    difficulty: easy
    tags: [apply]
    prompt: How many numbers are needed to hold an uncompressed RGB image that is 40 pixels wide and 30 pixels high?
    answer: 3600
    mistakes:
      - answer: 1200
        why: That counts pixels, but each has a red, a green and a blue value.
        mistake: Channels left out
      - answer: 210
        why: Width and height are multiplied, not added.
    explanation: >-
      The image is a grid of $40 \times 30 = 1200$ pixels with three channels, giving 3,600 numbers. A greyscale version
      would need only one number for each pixel.

  - id: image-representation-rank-sizes
    kind: order
    concepts: [image-representation]
    difficulty: medium
    tags: [apply]
    prompt: Order these uncompressed images from fewest stored values to most.
    answer:
      - Greyscale, 30 by 30
      - RGB, 20 by 20
      - Greyscale, 40 by 40
      - RGB, 25 by 25
    explanation: >-
      Multiply height, width and channels, with one channel for greyscale and three for RGB. The counts are 900, 1,200,
      1,600 and 1,875.

  - id: image-representation-planes
    kind: short
    concepts: [image-representation, filter-depth, pooling]
    difficulty: easy
    tags: [recall]
    prompt: An RGB image is stored as three grids of numbers, one for each colour. Each grid is called a colour ____.
    answer:
      - channel
      - channels
      - colour channel
      - color channel
      - plane
      - colour plane
      - color plane
      - band
      - component
      - planes
      - bands
      - components
      - layer
      - colour channels
      - color channels
    explanation: >-
      Each channel holds one colour's intensity at every pixel, so an RGB image is an array of height by width by 3. A
      convolutional layer treats its input's feature maps as channels in just the same way.

  - id: cnn-idea-shuffled-pixels
    kind: single
    concepts: [cnn-idea]
    difficulty: hard
    tags: [apply]
    prompt: >-
      One fixed random shuffle of pixel positions is applied to every training and test image. A CNN and a fully
      connected network are then trained from scratch. Whose accuracy should suffer?
    choices:
      - right: The CNN's only
      - wrong: The fully connected network's only
        why: It has a separate weight for each input, so the order of the inputs is irrelevant to it.
      - wrong: Both, by about as much
        why: The fully connected network never used the pixels' arrangement.
      - wrong: Neither network's
        why: No information is lost, but a CNN's small filters rely on neighbouring pixels being related.
    explanation: >-
      A CNN assumes that nearby pixels form local patterns that recur across the image, and the shuffle destroys that
      structure. To a fully connected network, the shuffle merely renames the inputs.

  - id: cnn-idea-feature-levels
    kind: order
    concepts: [cnn-idea]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Order these patterns by where a CNN trained on photos typically detects them, from earliest layer to deepest.
    answer:
      - Short edges
      - Corners and simple textures
      - Parts such as eyes or wheels
      - Whole faces or cars
    explanation: >-
      Each layer combines the patterns found by the one before, over a larger area of the image. Edges make corners and
      textures, these make parts, and parts make objects. The hierarchy is learnt, not programmed.

  - id: cnn-idea-suitable-data
    kind: multi
    concepts: [cnn-idea]
    difficulty: medium
    tags: [apply]
    prompt: For which inputs does it make sense to slide a convolutional filter along the values? Select all that apply.
    choices:
      - right: The samples of a sound recording
      - right: A year of hourly electricity readings
      - right: The pixels of an X-ray image
      - wrong: A customer's age, income and height
        why: These columns have no natural order, so adjacent ones form no recurring pattern.
      - wrong: Answers to unrelated survey items, sorted by item name
        why: Alphabetical neighbours have nothing in common.
    explanation: >-
      Convolution suits data on a grid, in time or space, where neighbours are related and a pattern means the same
      wherever it occurs. The columns of an ordinary table could be reordered without loss, so they have no such
      structure.

  - id: convolution-one-cell
    kind: numeric
    concepts: [convolution]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A 2 by 2 kernel has top row $(1, 0)$ and bottom row $(-1, 2)$. It lies, unflipped, over an image patch with top
      row $(3, 5)$ and bottom row $(4, 6)$. With no bias or activation, what is the value of this feature-map cell?
    answer: 11
    mistakes:
      - answer: 7
        why: That flips the kernel before multiplying.
      - answer: 2.75
        why: The products are summed, not averaged.
      - answer: 19
        why: That loses the minus sign in the kernel.
    explanation: >-
      Multiply matching positions and add: $1(3) + 0(5) - 1(4) + 2(6) = 11$. The kernel then slides on to the next patch
      to produce the next cell.

  - id: convolution-difference-kernel
    kind: single
    concepts: [convolution]
    difficulty: medium
    tags: [apply]
    prompt: Each row of a 3 by 3 kernel is $(-1, 0, 1)$. Over which image patch is its output farthest from zero?
    choices:
      - right: One that is dark on the left and bright on the right
      - wrong: One that is dark at the top and bright at the bottom
        why: Each row is constant, so its left and right values cancel.
      - wrong: One that is equally bright at all nine of its pixels
        why: The weights total zero, so any uniform patch gives zero.
      - wrong: One that is dark except for a bright centre pixel
        why: The centre weight is zero, so that pixel is ignored.
    explanation: >-
      The kernel subtracts the left column from the right column, so it responds to a change in brightness across the
      patch: a vertical edge. A feature map shows where the input resembles its kernel's pattern.

  - id: convolution-kernel-source
    kind: truefalse
    concepts: [convolution, weight-sharing]
    difficulty: easy
    tags: [recall]
    prompt: >-
      The numbers in a CNN's kernels are usually designed by hand, and only the dense layers at the end are trained.
    answer: "false"
    explanation: >-
      Kernel entries are weights like any others: they start at random and are adjusted by gradient descent. The
      designer chooses how many kernels there are and how large, and training decides what they detect.

  - id: receptive-field-three-layers
    kind: single
    concepts: [receptive-field]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Three convolutional layers are stacked, each with 3 by 3 kernels and stride 1, with no pooling or dilation. A
      central cell of the third layer depends on a square of input pixels. How many pixels long is that square's side?
    choices:
      - right: '7'
      - wrong: '3'
        why: That is its window on the second layer, whose cells each see further.
      - wrong: '9'
        why: Neighbouring windows overlap, so each further layer adds 2, not 3.
      - wrong: '27'
        why: The sides would multiply only if the windows did not overlap, with stride 3.
    explanation: >-
      A first-layer cell sees 3 pixels across. Each further layer joins three adjacent cells, reaching one more pixel on
      each side, which gives 5 and then 7. Stacking small kernels is how deep cells come to see large areas.

  - id: receptive-field-enlarge
    kind: multi
    concepts: [receptive-field]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A cell in a CNN's last convolutional layer, which has 3 by 3 kernels, is affected by too small an area of the
      image. Which changes would enlarge that area? Select all that apply.
    choices:
      - right: Using larger kernels in an earlier layer
      - right: Inserting a 2 by 2 pooling layer before it
      - right: Raising the stride of an earlier layer
      - wrong: Using more filters in an earlier layer
        why: More filters detect more patterns over the same area.
      - wrong: Replacing ReLU with tanh throughout
        why: An activation acts on each cell separately, bringing in no new pixels.
    explanation: >-
      The receptive field depends on the geometry of the layers: their number, window sizes and strides. After
      downsampling, adjacent cells are further apart in the image, so the same kernel spans more of it.

  - id: receptive-field-changed-pixel
    kind: single
    concepts: [receptive-field]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A CNN's first layer has a 3 by 3 kernel with stride 1. One pixel near the middle of a large image is changed.
      Which cells of that kernel's feature map can change?
    choices:
      - right: The nine whose patches include that pixel
      - wrong: Only the one centred on that pixel
        why: The patches overlap, so the eight cells around it see the pixel too.
      - wrong: All of them, since they share their weights
        why: They share weights, but each reads its own patch of the input.
      - wrong: Those in the same row or column as that pixel
        why: A cell sees a small square, not a whole row or column.
    explanation: >-
      A cell responds only to its receptive field, which here is the 3 by 3 patch under the kernel. Nine positions of
      the kernel cover any one central pixel. In deeper layers the fields are larger, so the change spreads further.

  - id: weight-sharing-layer-parameters
    kind: single
    concepts: [weight-sharing, image-representation]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A convolutional layer applies 10 filters of size 5 by 5 to a 32 by 32 RGB image. Each filter spans all input
      channels and has one bias. How many parameters does the layer have?
    choices:
      - right: '760'
      - wrong: '260'
        why: Each filter has a 5 by 5 grid of weights for each of the three channels.
        mistake: Channels left out
      - wrong: '750'
        why: That leaves out the 10 biases.
        mistake: Biases left out of the count
      - wrong: 595,840
        why: The same weights are reused at every position.
        mistake: Weights counted for each position
    explanation: >-
      One filter has $5 \times 5 \times 3 = 75$ weights and a bias, so ten have 760 parameters. The image's height and
      width play no part, because each filter is reused at every position.

  - id: weight-sharing-larger-images
    kind: single
    concepts: [weight-sharing]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Input images grow from 50 by 50 to 100 by 100 pixels. What happens to the number of weights in a first layer of 20
      convolutional filters, and in a first layer of 20 dense units?
    choices:
      - right: 'Convolutional: unchanged. Dense: four times as many'
      - wrong: 'Convolutional: four times as many. Dense: unchanged'
        why: It is the dense unit that needs a weight for every pixel.
      - wrong: 'Convolutional: unchanged. Dense: twice as many'
        why: Doubling both sides gives four times as many pixels.
      - wrong: 'Convolutional: four times as many. Dense: four times as many'
        why: The filters visit more positions, but with the same weights.
        mistake: Weights counted for each position
    explanation: >-
      A filter's weights depend on its own size and on the number of channels, not on how far it slides. A dense unit
      has one weight for each pixel, and there are now four times as many pixels.

  - id: filter-depth-output-channels
    kind: single
    concepts: [filter-depth]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A convolutional layer with 16 filters of size 5 by 5 is applied to an RGB image. How many channels does its output
      have?
    choices:
      - right: '16'
      - wrong: '3'
        why: That is the input's depth, which each filter sums over.
      - wrong: '48'
        why: Each filter combines all three input channels into a single map.
        mistake: One map counted for each input channel
      - wrong: '25'
        why: That is the kernel's area, which has no bearing on depth.
    explanation: >-
      A filter spans every input channel and adds its products into one number at each position, making one feature map.
      The output's depth is therefore the number of filters.

  - id: filter-depth-second-layer
    kind: single
    concepts: [filter-depth]
    difficulty: hard
    tags: [apply]
    prompt: >-
      In a standard CNN, a layer of 8 filters feeds a layer of 32 filters, both with 3 by 3 kernels. The first layer is
      widened to 16 filters. What changes in the second layer?
    choices:
      - right: Each filter has twice the weights, and there are still 32 output maps
      - wrong: Each filter has the same weights, and there are now 64 output maps
        why: The number of maps is the layer's own filter count.
        mistake: One map counted for each input channel
      - wrong: Each filter has twice the weights, and there are now 64 output maps
        why: A deeper filter still sums to a single map.
        mistake: One map counted for each input channel
      - wrong: Each filter has the same weights, and there are still 32 output maps
        why: A filter needs a 3 by 3 grid of weights for every incoming map.
        mistake: Channels left out
    explanation: >-
      The first layer's filter count is the second layer's input depth, so each second-layer filter grows from
      $3 \times 3 \times 8$ weights to $3 \times 3 \times 16$. Each still yields one map, so the output depth stays at
      32.

  - id: stride-count-positions
    kind: numeric
    concepts: [stride]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A kernel 5 pixels wide slides along a row of 15 pixels with stride 2 and no padding, starting at the left edge.
      How many outputs does it produce?
    answer: 6
    mistakes:
      - answer: 5
        why: That counts the moves but not the starting position.
      - answer: 11
        why: That is the count for stride 1.
      - answer: 7
        why: A seventh window would start at pixel 13 and overhang the edge.
    explanation: >-
      The windows start at pixels 1, 3, 5, 7, 9 and 11, the last ending at pixel 15. In general the count is
      $(n - k)/s + 1$, rounded down, for input length $n$, kernel width $k$ and stride $s$.

  - id: stride-doubling
    kind: single
    concepts: [stride]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A convolutional layer on a large image has its stride raised from 1 to 2 in both directions. What happens to each
      feature map?
    choices:
      - right: It keeps about a quarter of its cells
      - wrong: It keeps about half of its cells
        why: Height and width are each halved, and the two effects multiply.
      - wrong: It gets about four times as many cells
        why: Longer steps mean fewer positions, not more.
      - wrong: It keeps its size, with each cell covering more pixels
        why: Each cell still covers one kernel-sized patch; there are just fewer cells.
    explanation: >-
      The kernel now stops at every second row and every second column, so about one position in four remains. The
      kernel and its weights are unchanged, which makes stride a cheap way to downsample.

  - id: stride-kernel-weights
    kind: truefalse
    concepts: [stride]
    difficulty: easy
    tags: [apply]
    prompt: Raising a convolutional layer's stride from 1 to 3 usually reduces the number of weights in that layer.
    answer: "false"
    explanation: >-
      Stride is the step between one position of the kernel and the next. A longer step means fewer positions and a
      smaller feature map, but the kernel applied at each has the same weights as before.

  - id: padding-keep-size
    kind: numeric
    concepts: [padding]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A convolution has a 7 by 7 kernel and stride 1. How many pixels of zero padding are needed on each side for the
      output to have the same height and width as the input?
    answer: 3
    mistakes:
      - answer: 6
        why: That is the total for two opposite sides.
        mistake: Padding counted on one side
      - answer: 1
        why: That is enough only for a 3 by 3 kernel.
    explanation: >-
      With padding $p$ on each side, an input of side $n$ gives an output of side $n + 2p - 7 + 1$. This equals $n$ when
      $p = 3$, which lets the kernel's centre sit on every pixel, including those at the edge.

  - id: padding-rank-outputs
    kind: order
    concepts: [padding]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Each convolution below is applied to a 12 by 12 image, with the stated zero padding on every side. Order them from
      smallest output to largest.
    answer:
      - Kernel 4 by 4, padding 1, stride 2
      - Kernel 5 by 5, padding 0, stride 1
      - Kernel 3 by 3, padding 0, stride 1
      - Kernel 5 by 5, padding 2, stride 1
    explanation: >-
      The output's side is $(12 + 2p - k)/s + 1$ for padding $p$, kernel side $k$ and stride $s$. That gives 6, 8, 10
      and 12. Padding can make up for the border that a large kernel would otherwise lose.

  - id: padding-must-shrink
    kind: truefalse
    concepts: [padding]
    difficulty: easy
    tags: [recall]
    prompt: >-
      A convolution with a kernel larger than 1 by 1 always gives a feature map of smaller height and width than its
      input.
    answer: "false"
    explanation: >-
      It shrinks the map if there is no padding, because the kernel cannot be centred on the edge pixels. With a border
      of zeros the size can be kept: a 3 by 3 kernel with stride 1 needs just one pixel on each side.

  - id: pooling-two-windows
    kind: single
    concepts: [pooling]
    difficulty: easy
    tags: [apply]
    prompt: |-
      This feature map goes through 2 by 2 max pooling with stride 2. What is the output?

      | Col 1 | Col 2 | Col 3 | Col 4 |
      |---|---|---|---|
      | 1 | 7 | 2 | 0 |
      | 3 | 5 | 8 | 2 |
    choices:
      - right: $(7, 8)$
      - wrong: $(4, 3)$
        why: Those are the windows' means, as in average pooling.
        mistake: Max and average pooling confused
      - wrong: $(16, 12)$
        why: Those are the windows' sums.
      - wrong: $(7, 8, 8)$
        why: That uses stride 1, so the windows overlap.
    explanation: >-
      The windows are columns 1 and 2, with largest value 7, and columns 3 and 4, with largest value 8. Max pooling
      records how strongly a feature appeared in each window and forgets exactly where.

  - id: pooling-effects
    kind: multi
    concepts: [pooling]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A 20 by 20 input with 8 channels goes through 2 by 2 max pooling with stride 2. Which statements are true? Select
      all that apply.
    choices:
      - right: The output is 10 by 10 in height and width
      - right: The layer has no weights to learn
      - wrong: The output has 4 channels
        why: Each channel is pooled separately, so all 8 remain.
      - wrong: The input can be rebuilt exactly from the output
        why: Three of every four values are discarded, along with the position of the largest.
    explanation: >-
      Pooling applies a fixed rule to each window of each channel. It halves the height and width here, keeps the depth
      and adds no parameters.

  - id: pooling-relu-order
    kind: truefalse
    concepts: [pooling]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Applying ReLU and then max pooling always gives the same output as applying the same max pooling and then ReLU.
    answer: "true"
    explanation: >-
      ReLU never reverses the order of two numbers, so the largest value in a window is still a largest one after it.
      Either way the result is the window's maximum, or zero if that is negative. The same is not true of average
      pooling.

  - id: data-augmentation-digits
    kind: single
    concepts: [data-augmentation]
    difficulty: medium
    tags: [apply]
    prompt: >-
      You are augmenting the training images for a classifier of handwritten digits, keeping each image's label. Which
      transformation is unsafe?
    choices:
      - right: Rotating by 180 degrees
      - wrong: Shifting by two pixels
        why: A slightly shifted digit is still the same digit.
      - wrong: Zooming in by five per cent
        why: A slightly larger digit is still the same digit.
      - wrong: Lowering the contrast a little
        why: Fainter ink does not change the digit.
    explanation: >-
      An augmentation must leave the label true. Half a turn makes a 6 look like a 9, so the network would be trained on
      wrong labels. Which transformations are safe depends on the task.

  - id: data-augmentation-before-splitting
    kind: single
    concepts: [data-augmentation, test-leakage]
    difficulty: hard
    tags: [apply]
    prompt: >-
      An analyst makes ten slightly shifted copies of each photo, then splits all of the copies at random into training
      and test sets. What is the main flaw?
    choices:
      - right: Test photos have near-copies in training, inflating the score
      - wrong: Shifted copies are themselves a form of overfitting, so the test score is too low
        why: Augmentation is a remedy for overfitting; the fault lies in the split.
        mistake: Augmentation taken for overfitting
      - wrong: Shifting a photo changes its class, so most of the labels are now wrong
        why: A small shift leaves the subject, and so the label, as it was.
      - wrong: Convolutions ignore position, so the copies make the network underfit
        why: Extra shifted copies do not cause underfitting, and CNNs are not perfectly blind to shifts.
    explanation: >-
      The test set should hold photos that the model has never seen in any form. Split the original photos first and
      augment only the training part, or else memorising a photo is rewarded as though it were generalising.
